// The tests of replay's page, in the engine that $ENGINE names.
'use strict';

const assert = require('assert/strict');
const { execFileSync } = require('child_process');
const { after, before, describe, it } = require('node:test');
const { launch } = require('./browser.js');
const { PHONES, layoutFaults } = require('./layout.js');

const PARTS = 'header, #now, nav';
let browser, page;

const shell = (command, input = '') =>
  execFileSync('bash', ['-o', 'pipefail', '-c', command], { input, encoding: 'utf8', maxBuffer: 1 << 26 });
const lines = (...texts) => `${texts.join('\n')}\n`;
const rowsOf = record => shell('replay -f json', record).trim().split('\n').map(row => JSON.parse(row));

async function view(record, width = 1280, height = 720) {
  shell('replay -f html >page.html', record);
  await page.resize(width, height);
  await page.load('page.html');
}

const at = () => page.run(() => Number(one('#slider').value));
const texts = query => page.run(wanted =>
  all(wanted).map(element => element.textContent.replace(/\ufe0e/g, '').replace(/\u00a0/g, ' ')), query);
const cards = query => page.run(wanted => all(`${wanted} [data-card]`).map(card => card.dataset.card), query);

// Gives the step that each key or button leads to.
async function follow(act, names) {
  const steps = [];
  for (const name of names.split(' ')) {
    await act(name);
    steps.push(await at());
  }
  return steps;
}

// Runs a function in the page at every step of the game, and lists its results.
const atEachStep = (look, ...args) => page.run(`(...args) =>
  Array.from({ length: Number(one('#slider').max) + 1 }, (_, step) => {
    one('#slider').value = step;
    one('#slider').dispatchEvent(new Event('input'));
    return (${look})(...args);
  })`, ...args);

// Marks the 5th and the 40th move as blunders.
function withBlunders(record) {
  let count = 0;
  return record.replace(/^\d.*/gm, move => ([5, 40].includes(++count)
    ? `${move} # review: blunder cost 14.2 error 2.1 points best discard 9C` : move));
}

describe(`the viewer in ${process.env.ENGINE}`, () => {
  before(async () => {
    browser = await launch(process.env.ENGINE);
    page = await browser.open(1280, 720);
  });
  after(() => browser.quit());

  it('steps through moves, rounds and blunders with keys, buttons and the slider', async () => {
    const record = withBlunders(shell('referee -g eights -s 2 --rule target=100 @greedy @greedy @greedy'));
    // A step is a round's start, a move, a round's end, or the result.
    const steps = record.match(/^(round|\d+|points|result) .*/gm);
    const where = pattern => steps.flatMap((line, i) => (pattern.test(line) ? [i] : []));
    const [rounds, blunders] = [where(/^round [23]$/), where(/blunder/)];
    const expected = [1, 2, 1, ...rounds, rounds[0], 0, ...blunders, ...blunders];
    await view(record);
    assert.deepEqual(await follow(key => page.press(key),
      'ArrowRight ArrowRight ArrowLeft ArrowDown ArrowDown ArrowUp ArrowUp b b b B End ArrowRight Home ArrowLeft'),
    [...expected, steps.length - 1, steps.length - 1, 0, 0]);
    assert.deepEqual(await follow(id => page.click(`#${id}`), 'forward forward back next-round next-round ' +
      'previous-round previous-round next-blunder next-blunder next-blunder previous-blunder'), expected);
    assert.equal((await texts('#marks .round')).length, where(/^round/).length - 1);
    assert.equal((await texts('#marks .blunder')).length, 2);
    await page.press('Home');
    await page.click('#list .blunder');
    assert.deepEqual([await at(), await texts('#now .cost')], [blunders[0], ['Blunder 14.2 pts']]);
  });

  it('draws the engine\'s cards before each move, and gives a step one number', async () => {
    const record = shell('referee -s 3 -r 2 --rule jokers=2 @greedy @greedy @greedy');
    assert.match(record, /^\d down.*XX|^\d add XX/m);
    await view(record);
    const drawn = await atEachStep(() => {
      const within = element => [...element.querySelectorAll('[data-card]:not(.gone)')].map(card => card.dataset.card);
      return {
        cards: [all('.fan').map(within), within(one('.pile')),
          all('.row').sort((a, b) => a.dataset.row - b.dataset.row).map(within)],
        numbers: [parseInt(one('#count').textContent), Number(one('#list [aria-current] .number').textContent)],
      };
    });
    assert.deepEqual(drawn.slice(0, -3).map(step => step.cards), rowsOf(record).map(({ position }) => [
      position.hands.map(hand => hand.cards), position.pile.cards.slice(0, 1),
      position.rows.map(row => row.text.split(' ').slice(1).map(card => card.slice(0, 2)))]));
    assert.deepEqual(drawn.map(step => step.numbers), drawn.map((_, i) => [i, i]));
  });

  it('marks who plays next, through skips and reverses', async () => {
    const record = shell('referee -g eights -s 4 --rules action-eights -r 1 @greedy{,,,}');
    const movers = rowsOf(record).map(row => [row.seat]);
    assert.equal(new Set(movers.slice(1).map((seat, i) => (seat - movers[i] + 4) % 4)).size, 3);
    await view(record);
    const marked = await atEachStep(() => all('.badge').filter(badge => badge.textContent === 'next')
      .map(badge => Number(badge.closest('.seat').dataset.seat)));
    assert.deepEqual(marked, [...movers, [], [], []]);
  });

  it('shows declined buys with their verdicts, and leads to the costliest moves', async () => {
    const record = shell('referee -s 5 -r 1 --names Ann,Bob,Cy @easy @greedy @greedy | review -f record')
      .replace(/ pass, cost \S+/g, ' pass, cost 30.0');
    const rows = rowsOf(record).map((row, i) => ({ ...row, step: i + 1 })).filter(row => row.review);
    const blunders = rows.filter(row => row.review.blunder);
    const declined = blunders.find(row => row.move === 'pass' && row.seat === 1);
    await view(record);
    assert.deepEqual(await follow(() => page.click('#next-blunder'), blunders.map(() => 'b').join(' ')),
      blunders.map(row => row.step));
    await page.click(`#list li:nth-child(${declined.step + 1})`);
    assert.match((await texts('#now .words, #now .aside')).join(' '), /^Ann does not buy \w+[♣♦♥♠]\. Best: buy/);

    await page.click('#open-report');
    assert.deepEqual(await texts('#dialog h3'), ['Ann', 'Bob', 'Cy']);
    const costliest = seat => rows.filter(row => row.seat === seat && row.review.cost > 2 * row.review.error)
      .sort((a, b) => b.review.cost - a.review.cost).slice(0, 3).map(row => row.step);
    assert.deepEqual((await texts('#dialog .number')).map(Number), [1, 2, 3].flatMap(costliest));
    assert.deepEqual((await texts('#dialog .luck')).map(text => /^(\w+) finished .* the cards /.exec(text)[1]), ['Ann', 'Bob', 'Cy']);
    assert.deepEqual((await texts('#dialog td.total')).sort(), /^points (.*)/m.exec(record)[1].split(' ').sort());
    await page.click('#dialog section button');
    assert.deepEqual([await at(), await page.run(() => one('#dialog').open)], [costliest(1)[0], false]);
  });

  it('gives best moves and house rules in words, and whole', async () => {
    await view(lines('game eights', 'rule skip=Q', 'rule reverse=A', 'rule draw-two=2', 'hand 1 4H 8D KC',
      'pile 9H', 'play 4H # review: cost 3.5 error 1.2 percent best play 8D C'), 375, 553);
    await page.press('ArrowRight');
    assert.match((await texts('#now .aside'))[0], /^Best: play 8♦ .*clubs$/);
    await page.click('#open-rules');
    const houseRules = await texts('#dialog ul:first-of-type li');
    assert.match(houseRules.join(' '), /queen|\bQ\b/i);
    assert.doesNotMatch(houseRules.join(' '), /=/);
    assert.deepEqual(await page.run(() => all('#now, #dialog, #dialog li').filter(element =>
      element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1).length), 0);
    await page.press('Escape');
    await page.until(() => !one('#dialog').open);
  });

  it('plays until it is paused or the game ends, and the address follows', async () => {
    await view(shell('referee -g eights -s 1 @greedy @greedy'));
    const last = await page.run(() => Number(one('#slider').max));
    const playing = () => page.run(() => one('#play').getAttribute('aria-pressed'));
    await page.press(' ');
    await page.until(() => Number(location.hash.slice(3)) > 1 && one('#play').getAttribute('aria-pressed') === 'true');
    await page.click('#play');
    assert.equal(await playing(), 'false');
    await page.press('End', 'ArrowLeft', 'ArrowLeft');
    await page.click('#play');
    await page.until(step => location.hash === `#1.${step}`, last);
    assert.equal(await playing(), 'false');
    await page.load(await page.run(() => location.href.replace(/\d+$/, '7')));
    assert.equal(await at(), 7);
  });

  it('lets Space press the button that has the focus', async () => {
    await view(shell('referee -g eights -s 1 @greedy @greedy'));
    await page.run(() => one('#hands').focus());
    await page.press(' ');
    assert.deepEqual([await texts('#hands'), await at()], [['Show hands'], 0]);
  });

  it('hides the draws and comments of a hand that is face down', async () => {
    await view(lines('game eights', 'hand 1 KC 4C', 'hand 2 5C', 'pile 9H', '# no hearts', 'draw JS'));
    const state = async () =>
      `${await cards('.seats')} ${await page.run(() => /J♠|no hearts/.test(document.body.innerText))}`;
    await page.press('ArrowRight');
    assert.equal(await state(), '4C,KC,JS,5C true');
    await page.press('h');
    assert.equal(await state(), ' false');
    await page.click('.seat:nth-child(2)');
    assert.equal(await state(), '5C false');
    await page.click('#hands');
    assert.equal(await state(), '4C,KC,JS,5C true');
    assert.deepEqual(await page.run(() => all('.seat:first-child [role=img]').map(card => card.getAttribute('aria-label'))),
      ['4 of clubs', 'king of clubs', 'jack of spades']);
  });

  it('leads from game to game by a menu, keys and blunders', async () => {
    await view(shell('referee -g eights -s 1 @greedy @greedy') +
      withBlunders(shell('referee -s 1 -r 1 @greedy @greedy @greedy')));
    const state = async () => `${await texts('h1')} ${(await texts('.seat')).length} ${await texts('#now .cost')}`;
    await page.press('g');
    assert.equal(await state(), 'Deuces Wild 3 ');
    await page.run(() => {
      one('#games').selectedIndex = 0;
      one('#games').dispatchEvent(new Event('change'));
    });
    assert.equal(await state(), 'Crazy Eights 2 ');
    await page.click('#next-blunder');
    assert.equal(await state(), 'Deuces Wild 3 Blunder 14.2 pts');
    await page.until(step => location.hash === `#2.${step}`, await at());
  });

  it('keeps names, titles and comments as text', async () => {
    await view(lines('game eights', 'rule title=<i>Ours</i>', 'players <i>Ann</i> </script>', 'hand 1 4H KC',
      'pile 9H', '# <!-- <script> <i>a</i> &amp;', 'play 4H'));
    await page.press('ArrowRight');
    assert.deepEqual(await texts('h1, .seat .player, #now .comment, i'),
      ['<i>Ours</i>', '<i>Ann</i>', '</script>', '<!-- <script> <i>a</i> &amp;']);
  });

  it('keeps the figures near a right-to-left name in order', async () => {
    await view(shell('referee -s 1 -r 1 --names דנה,سارة,יוסי @greedy{,,}'), 1920, 1080);
    await page.press('End', 'ArrowLeft');
    // Each name and each figure must stand after the one before it.
    const disorder = await page.run(() => all('#now .words, .seat h2').map(element => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const places = [];
      while (walker.nextNode()) {
        for (const word of walker.currentNode.data.matchAll(/\d+|[\u0590-\u06ff]+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, word.index);
          range.setEnd(walker.currentNode, word.index + word[0].length);
          places.push(box(range));
        }
      }
      return places.length < 3 ||
        places.slice(1).some((place, i) => place.top < places[i].bottom - 2 && place.left < places[i].left);
    }));
    assert.deepEqual(disorder, [false, false, false, false]);
  });

  for (const [width, height] of PHONES) {
    it(`lays out five hands of Liverpool at ${width} by ${height}`, async () => {
      await view(withBlunders(shell('referee -s 5 --rules liverpool -r 5 @greedy{,,,,}')), width, height);
      assert.deepEqual([...new Set((await atEachStep(layoutFaults, PARTS)).flat())], []);
      assert.ok((await texts('.row')).length >= 9);
    });
  }

  it('fits eight hands of twenty cards on a projector, and has a sign for those that a phone hides', async () => {
    await view(shell('referee -g eights -s 1 --rule cards=20 --rule decks=4 @greedy{,,,,,,,}'), 1920, 1080);
    assert.equal((await cards('.seats')).length, 160);
    assert.deepEqual([await page.run(layoutFaults, PARTS), await page.run(() => one('.more').hidden)], [[], true]);
    await page.resize(667, 331);
    assert.deepEqual(await page.run(layoutFaults, PARTS), []);
    assert.match((await texts('.more'))[0], /^▼ \d more players? below$/);
    await page.click('.more');
    await page.until(() => /above/.test(one('.more').textContent));
    assert.deepEqual(await page.run(layoutFaults, PARTS), []);
  });

  it('opens after bad input, and with no game at all', async () => {
    assert.throws(() => shell('replay -f html >page.html 2>/dev/null', lines('game eights', 'draw', 'nonsense')),
      { status: 2 });
    await page.load('page.html');
    await page.press('End');
    assert.match((await texts('#now'))[0], /^Seat 1 draws/);
    await view('');
    assert.equal(await page.run(() => document.body.innerText.trim()), 'There is no game in this replay.');
  });

  if (process.env.ENGINE === 'chromium') {
    it('follows the choice of light or dark', async () => {
      const isLight = () => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) > 128;
      await view(shell('deal -s 1'));
      assert.equal(await page.run(isLight), true);
      await page.prefer('dark');
      assert.equal(await page.run(isLight), false);
    });
  }
});
