// The tests of cardroom's page, in the engine that $ENGINE names.
'use strict';

const assert = require('assert/strict');
const { execFileSync, spawn } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const http = require('http');
const { after, afterEach, before, describe, it } = require('node:test');
const { launch, poll } = require('./browser.js');
const { PHONES, layoutFaults } = require('./layout.js');

const PARTS = 'header, #news, #turn, #hand';
const FOLDER = `${process.env.XDG_STATE_HOME}/deckhand`;
let browser;
let room = null;
const pages = [];

const key = name => `[data-key="${name}"]`;
const sceneAt = async link => (await fetch(`${link}/scene`)).json();
const textOf = (page, query) => page.run(wanted => one(wanted).textContent.replace(/\ufe0e/g, ''), query);
const sees = (page, query, text) => page.until((...args) => one(args[0]).textContent.includes(args[1]), query, text);
const hand = page => page.run(() => all('#hand .card').map(card => card.dataset.card).join(' '));

// Gives the links, with the table's first.
async function openRoom(options) {
  room = spawn('cardroom', `--pace 0 --offer-time 600 ${options}`.split(' '), { stdio: ['ignore', 'pipe', 'inherit'] });
  return `${await once(room.stdout, 'data')}`.match(/http\S+/g);
}

async function killRoom() {
  room.kill('SIGKILL');
  await once(room, 'exit');
  room = null;
}

// Seats Ann and others at a position in which the stock has every card that the
// lines leave out.
function openPosition(seats, ...lines) {
  const stock = [...'23456789TJQKA'].flatMap(rank => [...'CDHSCDHS'].map(suit => rank + suit));
  for (const card of lines.join(' ').match(/\b\w[CDHS]\b(?<!=..)/g)) stock.splice(stock.indexOf(card), 1);
  const names = ['Ann', 'Bob', 'Cy'].slice(0, seats);
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(`${FOLDER}/position.txt`, ['game deuces', `players ${names.join(' ')}`,
    ...names.map((_, i) => `# seat ${i + 1}: @human`), 'round 1', ...lines, `stock ${stock.join(' ')}`, ''].join('\n'));
  return openRoom('--continue');
}

async function visit(link, size = PHONES[1]) {
  const page = await browser.open(...size);
  pages.push(page);
  await page.load(link);
  await page.until(() => one('.seat'));
  await page.run(() => {
    window.faults = [];
    addEventListener('error', error => window.faults.push(error.message));
    addEventListener('unhandledrejection', error => window.faults.push(`${error.reason}`));
    addEventListener('securitypolicyviolation', error => window.faults.push(error.violatedDirective));
  });
  return page;
}

// This runs in the page, and gives what a simple player would tap next.
function nextTap(takesHints) {
  const first = (...queries) => queries.find(one);
  if (one('#stage').getAttribute('aria-busy') === 'true') return null;
  if (one('#dialog').open) return first(...['lay-down', 'take-hint', 'next'].map(name => `#dialog [data-key="${name}"]`));
  if (!one('#turn.yours')) return null;
  return first('[data-key="sure"]', '#actions:has([data-key="back"]) button:not(:last-child)', '.row.target',
    ...(takesHints ? ['[data-key="hint"]'] : []), '[data-key^="down"]', '.pick.fits', '.stock.target',
    '#actions button', '.pick[aria-disabled="false"]');
}

// Plays on every phone, and checks the layout before each tap.
async function playOut(phones, takesHints = () => false) {
  const isOver = page => page.run(() => Boolean(one('#dialog [data-key="again"]')));
  while (!await isOver(phones[0])) {
    await poll('a turn', async () => {
      for (const [i, page] of phones.entries()) {
        const query = await page.run(nextTap, takesHints(i));
        if (!query) continue;
        assert.deepEqual(await page.run(`parts => one('#dialog').open ? [] : (${layoutFaults})(parts)`, PARTS), []);
        if (await page.tryClick(query)) return true;
      }
      return isOver(phones[0]);
    });
  }
}

describe(`cardroom in ${process.env.ENGINE}`, () => {
  before(async () => {
    browser = await launch(process.env.ENGINE);
  });
  after(() => browser.quit());
  afterEach(async () => {
    const faults = [];
    for (const page of pages.splice(0)) {
      faults.push(...await page.run(() => window.faults || []));
      await page.close();
    }
    if (room) await killRoom();
    assert.deepEqual(faults, []);
  });

  it('seats guests by name from the table\'s link, and shows onlookers no hand', async () => {
    const [table, first] = await openRoom('-s 1 -p 3 --people 2');
    const ann = await visit(table);
    await ann.type('<i>Ann</i>');
    await ann.press('Enter');
    await poll('the seat', () => ann.run(link => location.href === link && one('#hand .card') !== null, first).catch(() => false));
    await sees(ann, '[data-seat="2"]', 'not here yet');
    const onlooker = await visit(table);
    await onlooker.click(key('close'));
    assert.equal(await textOf(onlooker, '#prompt'), '<i>Ann</i> is playing…');
    assert.deepEqual(await onlooker.run(() => [all('[data-card]').length, all('i').length]), [1, 0]);
    await ann.load(table);
    await ann.click(key('return'));
    await poll('the seat', () => ann.run(link => location.href === link, first).catch(() => false));
  });

  it('works behind a proxy, under a prefix', async t => {
    const [table] = await openRoom('-s 1');
    const proxy = http.createServer((request, reply) => {
      if (!request.url.startsWith('/cards/')) return reply.writeHead(404).end();
      return request.pipe(http.request(new URL(request.url.slice('/cards'.length), table), { method: request.method },
        answer => answer.pipe(reply.writeHead(answer.statusCode, answer.headers))).on('error', () => reply.destroy()));
    }).listen(0, '127.0.0.1');
    t.after(() => proxy.close().closeAllConnections());
    await once(proxy, 'listening');
    const ann = await visit(`http://127.0.0.1:${proxy.address().port}/cards${new URL(table).pathname}/`);
    await ann.type('Ann');
    await ann.click(key('join'));
    await poll('the seat', () => ann.tryClick(key('draw')).catch(() => false));
    await sees(ann, '#news', 'You draw');
  });

  it('proposes a lay-down, and lets it be changed', async () => {
    const [, link] = await openPosition(2, 'hand 1 5C 5D 5H 5S KC KD 2S 9H', 'hand 2 3C 4C 6C', 'pile 7D', 'turn 1 drawn');
    const ann = await visit(link);
    await ann.click('[data-key^="down"]');
    const move = async (card, title) => {
      await ann.click(`#dialog [data-card="${card}"]`);
      await ann.click(key(`group-${await ann.run(wanted => all('.group').findIndex(group => group.matches(wanted)), title)}`));
    };
    await move('9H', ':has([data-card="KC"])');
    await move('5S', ':last-child');
    await ann.click(key('lay-down'));
    await sees(ann, '#dialog-trouble', '9H');
    await move('9H', ':last-child');
    await ann.click(key('lay-down'));
    await ann.until(() => all('.row').length === 2 && !one('#dialog').open);
    assert.equal(await hand(ann), '5S 9H');
  });

  it('lights the melds that take a card, and asks before a wild card is thrown away', async () => {
    const [, link] = await openPosition(2, 'hand 1 5S 2S 9H JD', 'hand 2 3C 4C 6C', 'meld 1 1 5C 5D 5H',
      'meld 2 1 KC KD KH', 'pile 7D', 'turn 1 drawn');
    const ann = await visit(link);
    const lit = () => ann.run(() => all('.row.target').map(row => row.dataset.row));
    await ann.click(key('card-5S-0'));
    assert.deepEqual(await lit(), ['1']);
    await ann.click('.row.target');
    await ann.until(() => all('[data-row="1"] .card').length === 4);
    await ann.click(key('card-2S-0'));
    assert.deepEqual(await lit(), ['1', '2']);
    await ann.click('.pile');
    assert.equal(await textOf(ann, '#prompt'), '2♠ is wild. Are you sure?');
    await ann.click(key('back'));
    assert.equal(await hand(ann), '9H JD 2S');
    await ann.click(key('sort'));
    assert.equal(await hand(ann), 'JD 9H 2S');
    await ann.click(key('card-9H-0'));
    await ann.click(key('card-9H-0'));
    await sees(ann, '#prompt', 'Bob');
    assert.equal(await hand(ann), 'JD 2S');
  });

  it('can be played by keyboard, and names its cards', async () => {
    const [, link] = await openPosition(2, 'hand 1 5S 9H JD', 'hand 2 3C 4C 6C', 'pile TD');
    const ann = await visit(link, [1280, 720]);
    await ann.press('ArrowRight', 'ArrowRight', 'Enter');
    await ann.until(() => all('#hand .card').length === 4);
    assert.deepEqual(await ann.run(() => all('#hand [role=img]').map(card => card.getAttribute('aria-label'))),
      ['5 of spades', '9 of hearts', '10 of diamonds', 'jack of diamonds']);
    await ann.press('ArrowRight', 'Enter', 'Enter');
    await sees(ann, '#news', 'You discard 9');
  });

  it('offers a buy on every phone at once, and signals a turn', async () => {
    const [, ...links] = await openPosition(3, 'hand 1 5S 9H', 'hand 2 3C 4C', 'hand 3 JD QD', 'pile TD');
    const [ann, bob, cy] = [await visit(links[0]), await visit(links[1]), await visit(links[2])];
    await bob.run(() => {
      navigator.vibrate = () => (window.buzzed = true);
    });
    await ann.click('.stock');
    await cy.click(key('buy'));
    await bob.click(key('pass'));
    await sees(cy, '#news', 'You buy 10');
    await sees(bob, '#news', 'Cy buys 10');
    assert.equal(await bob.run(() => Boolean(window.buzzed) || document.title.includes('Your turn')), false);
    await ann.click('.pick[aria-disabled="false"]');
    await ann.click('#actions .main');
    await bob.until(() => window.buzzed && document.title.includes('Your turn'));
  });

  it('comes back after a lost connection, and lets a bot stand in', async () => {
    const [, , link] = await openRoom('-g eights -s 1 --people 2 --names Ann,Bob');
    const bob = await visit(link);
    const held = await hand(bob);
    await killRoom();
    await sees(bob, '#trouble', 'The connection is lost');
    await openRoom('--continue');
    await bob.until(() => one('#trouble').textContent === '');
    await bob.click(key('stand-in-1'));
    await bob.until(() => one('#turn.yours'));
    assert.match(await textOf(bob, '[data-seat="1"]'), /bot stands in/);
    assert.equal(await hand(bob), held);
  });

  it('fits a round of Liverpool for five on a phone that is turned this way and that', async () => {
    const [, link] = await openRoom('-s 5 -p 5 --rules liverpool -r 5');
    const ann = await visit(link);
    for (let taps = 0; !await ann.run(() => Boolean(one('[data-key="again"]'))); taps++) {
      if (taps % 5 === 0) await ann.resize(...PHONES[taps / 5 % PHONES.length]);
      const query = await poll('a turn', async () => await ann.run(nextTap, false) || ann.run(() => one('[data-key="again"]') && 'h2'));
      assert.deepEqual(await ann.run(`parts => one('#dialog').open ? [] : (${layoutFaults})(parts)`, PARTS), []);
      await ann.tryClick(query);
    }
    await ann.click(`#dialog ${key('replay')}`);
    await poll('the replay', () => ann.run(() => one('#slider') && all('.fan').length === 5).catch(() => false));
  });

  if (process.env.ENGINE !== 'chromium') return;

  for (const [game, options] of [
    ['Crazy Eights', '-g eights --rules action-eights --rule target=100 -p 4'],
    ['Deuces Wild', '-p 4 --rule rounds=2 --rule max-turns=48'],
  ]) {
    it(`plays a whole game of ${game} on three phones, and another`, async () => {
      const [table, ...links] = await openRoom(`-s 2 --people 3 --names Ann,Bob,Cy ${options}`);
      const phones = [];
      for (const [i, link] of links.entries()) phones.push(await visit(link, PHONES[i]));
      await playOut(phones, i => i === 0);

      const { seats, sheet } = await sceneAt(table);
      execFileSync('validate-move', ['-q'], { input: await (await fetch(`${table}/record`)).text() });
      assert.ok(sheet.length > 1);
      assert.deepEqual(
        await phones[0].run(() => all('.sheet tr').slice(1).map(row => [...row.cells].map(cell => cell.textContent)).sort()),
        seats.map(({ place, name, total }, i) =>
          [`${place}. ${name}`, ...sheet.map(({ points }) => `${points[i]}`), `${total}`]).sort());
      assert.equal(await phones[0].run(() => all('#dialog .fan').length), 4);
      await phones[1].click(key('costly-0'));
      await sees(phones[1], '#dialog', 'Best was');
      assert.equal(await phones[1].run(() => all('#dialog .fan').length), 1);
      await phones[1].click(key('report'));
      assert.match(await textOf(phones[1], '.luck'), /^You finished .* Your play .* the cards /);
      for (const phone of phones) await phone.click(`#dialog ${key('again')}`);
      for (const phone of phones) await phone.until(() => !one('#dialog').open && /Round 1/.test(one('.round-title').textContent));
    });
  }
});
