// Steps through the scenes that replay wrote into the page.  It knows no game:
// every position, sentence and cost comes with the data.
/* eslint-env browser */
/* global byId, make, drawHand, drawLuck, drawMiddle, drawName, drawProse, drawRules,
   drawSeat, drawSheet, isolate, reveal, roundTitle, Table */
'use strict';

// So many of each player's costliest moves are listed.
const COSTLIEST = 3;

// Safari refuses a page that changes its address more often than this.
const ADDRESS_GAP_MS = 350;

// A game is a list of steps.  A step is a scene, with its one `event`, its
// `index` in the game, and the step that is the `deal` of its round.
const games = [];
const view = {
  steps: null,
  at: 0,
  listed: null, // The list shows the round that starts with this step.
  faceDown: new Set(),
  table: null,
  playTimer: null,
  addressTimer: null,
};

// The data

// A line leaves out the members that are as they were, and has null for such
// an entry of a list.
function restore(last, line) {
  const scene = { ...last, ...line };
  for (const key of ['seats', 'hands', 'rows']) scene[key] = scene[key].map((entry, i) => entry || last[key][i]);
  return scene;
}

function readGames() {
  let scene = {};
  // The last line has no newline only if the page was cut short in it.
  for (const text of byId('steps').textContent.split('\n').slice(1, -1)) {
    const line = JSON.parse(text);
    if (line.start) games.push([]);
    const steps = games[games.length - 1];
    scene = restore(scene, line);
    [scene.event] = scene.events;
    if (!scene.event) continue;
    scene.index = steps.length;
    if (scene.event.kind === 'deal') scene.deal = scene;
    steps.push(scene);
  }
}

const costOf = ({ event }) => (event.review && !event.review.equal ? event.review.cost : 0);
const isBlunder = ({ event }) => Boolean(event.review && event.review.blunder);
const isDeal = step => step.deal === step;

// The moves

function drawCost(review) {
  if (!review.best) return make('span', 'cost best', 'best');
  if (review.equal) return make('span', 'cost best', 'about equal');
  const unit = review.unit === 'percent' ? '%' : ' pts';
  const cost = make('span', review.blunder ? 'cost blunder' : 'cost',
    `${review.blunder ? 'Blunder ' : ''}${review.cost.toFixed(1)}${unit}`);
  cost.title = 'How far the move falls behind the best one';
  return cost;
}

// While a hand is face down, so is all that would give its cards away.
function drawEvent(step) {
  const { event } = step;
  const { review } = event;
  const isPrivate = view.faceDown.has(event.seat);
  const line = make('p', 'line', make('span', 'words', ...drawProse(step, (isPrivate && event.public) || event.words)));
  const parts = [line];
  if (review) line.prepend(drawCost(review));
  if (event.shuffled) parts.push(make('p', 'aside', 'The pile was shuffled into a new stock first.'));
  if (isPrivate) return parts;
  if (review && review.best)
    parts.push(make('p', 'aside', review.equal ? 'As good: ' : 'Best: ', ...drawProse(step, review.words)));
  if (event.comments) parts.push(make('p', 'comment', event.comments.join('\n')));
  return parts;
}

function drawEntry(tag, step) {
  const entry = make(tag, isBlunder(step) ? 'entry blunder' : 'entry',
    make('span', 'number', step.index), make('div', '', ...drawEvent(step)));
  entry.onclick = () => {
    byId('dialog').close();
    jump(step.index);
  };
  return entry;
}

function drawMarks() {
  const marked = view.steps.filter(step => isBlunder(step) || (isDeal(step) && step.index > 0));
  byId('marks').replaceChildren(...marked.map(step => {
    const mark = make('span', isDeal(step) ? 'round' : 'blunder');
    mark.style.left = `${100 * step.index / (view.steps.length - 1)}%`;
    mark.title = isDeal(step) ? roundTitle(step) : `A blunder by ${isolate(step.seats[step.event.seat - 1].name)}`;
    mark.onclick = () => jump(step.index);
    return mark;
  }));
}

function openDialog(title, ...parts) {
  pause();
  byId('dialog-title').textContent = title;
  byId('dialog-body').replaceChildren(...parts);
  byId('dialog').showModal();
  byId('dialog-body').scrollTop = 0;
}

function openRules() {
  const [first] = view.steps;
  const { seed } = first.start;
  openDialog('Rules', ...drawRules(first), seed ? make('p', 'aside', `This is ${seed}.`) : '');
}

// The report has the score sheet and, after a review, each player's luck and costliest moves.
function openReport() {
  const { steps } = view;
  const last = steps[steps.length - 1];
  const sheet = steps.filter(({ event, seats }) => event.kind === 'round' && 'points' in seats[0])
    .map(({ round, seats }) => ({ round: round || '', points: seats.map(({ points }) => points) }));
  const costly = steps.filter(step => costOf(step) > 0).sort((a, b) => costOf(b) - costOf(a));
  const reviewed = seat => steps.some(({ event }) => event.review && event.seat === seat);
  const sections = last.seats.flatMap((seat, i) => {
    if (!seat.luck && !reviewed(i + 1)) return [];
    const entries = costly.filter(step => step.event.seat === i + 1).slice(0, COSTLIEST)
      .map(step => drawEntry('button', step));
    return [make('section', '', make('h3', '', drawName(last, i + 1)), ...drawLuck(last, [seat]),
      ...(entries.length > 0 ? entries : [make('p', 'aside', 'Each choice was about equal to the best.')]))];
  });
  openDialog('The report', drawSheet(last, sheet), ...sections);
}

// Moving about

function drawTable(step) {
  const before = isDeal(step) ? step : view.steps[step.index - 1];
  const seats = step.seats.map((_, i) => {
    const seat = i + 1;
    const hand = drawHand(step, before, seat, view.faceDown.has(seat));
    const box = drawSeat(step, before, seat, hand, seat === step.turn ? ['next'] : []);
    box.classList.toggle('mover', seat === step.event.seat);
    box.title = 'Turn this hand over';
    box.onclick = () => turnOver(seat);
    return box;
  });
  view.table.show(drawMiddle(step, before), seats, step.event.seat);
}

function show(index) {
  const { steps } = view;
  const list = byId('list');
  view.at = Math.max(0, Math.min(steps.length - 1, index));
  const step = steps[view.at];
  if (view.listed !== step.deal) {
    list.replaceChildren(...steps.filter(each => each.deal === step.deal).map(each => drawEntry('li', each)));
    view.listed = step.deal;
    view.table.enlarge();
  }
  byId('now').replaceChildren(...drawEvent(step));
  if (step.over) byId('now').append(...drawLuck(step, step.seats));
  byId('open-report').classList.toggle('main', step.over);
  byId('slider').value = view.at;
  byId('count').textContent = `${view.at} / ${steps.length - 1}`;
  byId('hands').textContent = view.faceDown.size > 0 ? 'Show hands' : 'Hide hands';
  drawTable(step);

  const entry = list.children[view.at - step.deal.index];
  for (const old of list.querySelectorAll('[aria-current]')) old.removeAttribute('aria-current');
  entry.setAttribute('aria-current', 'step');
  reveal(entry, list);
}

function openGame(index) {
  const steps = games[index];
  if (!steps || steps === view.steps) return;
  const [{ title, seats, house_rules: houseRules }] = steps;
  view.steps = steps;
  document.title = `${isolate(title)}: ${seats.map(({ name }) => isolate(name)).join(', ')}`;
  byId('title').textContent = title;
  byId('open-rules').textContent = houseRules.length > 0 ? 'House rules' : 'Rules';
  byId('games').selectedIndex = index;
  byId('slider').max = steps.length - 1;
  drawMarks();
  show(0);
}

// The address names the game and the step, so that a link leads to a move.
function writeAddress() {
  const hash = `#${games.indexOf(view.steps) + 1}.${view.at}`;
  if (view.addressTimer !== null || hash === location.hash) return;
  history.replaceState(null, '', hash);
  view.addressTimer = setTimeout(() => {
    view.addressTimer = null;
    writeAddress();
  }, ADDRESS_GAP_MS);
}

function readAddress() {
  const [, game, step] = /^#(\d+)\.(\d+)$/.exec(location.hash) || [];
  if (!games[game - 1]) return;
  openGame(game - 1);
  jump(Number(step));
}

function pause() {
  clearTimeout(view.playTimer);
  view.playTimer = null;
  byId('play').setAttribute('aria-pressed', 'false');
}

function jump(index) {
  pause();
  show(index);
  writeAddress();
}

function playFrom(index) {
  jump(index);
  if (view.at === view.steps.length - 1) return;
  byId('play').setAttribute('aria-pressed', 'true');
  view.playTimer = setTimeout(() => playFrom(view.at + 1), Number(byId('speed').value));
}

function togglePlay() {
  if (view.playTimer !== null) pause();
  else playFrom((view.at + 1) % view.steps.length);
}

function seekRound(direction) {
  let at = view.at + direction;
  while (view.steps[at] && !isDeal(view.steps[at])) at += direction;
  jump(at);
}

// The search goes on through the other games, and wraps around.
function seekBlunder(direction) {
  const all = games.flatMap((steps, number) => steps.filter(isBlunder).map(({ index }) => ({ number, index })));
  const current = games.indexOf(view.steps);
  if (direction < 0) all.reverse();
  const found = all.find(({ number, index }) => direction * (number - current || index - view.at) > 0) || all[0];
  if (!found) return;
  openGame(found.number);
  jump(found.index);
}

function seekGame(index) {
  openGame(index);
  jump(view.at);
}

function redraw() {
  view.listed = null;
  show(view.at);
}

function turnOver(seat) {
  if (!view.faceDown.delete(seat)) view.faceDown.add(seat);
  redraw();
}

function toggleHands() {
  const seats = games.reduce((most, [first]) => Math.max(most, first.seats.length), 0);
  view.faceDown = new Set(view.faceDown.size > 0 ? [] : Array.from({ length: seats }, (_, i) => i + 1));
  redraw();
}

// Each action has the id of its button, if it has one, and its keys.
const ACTIONS = [
  ['back', ['ArrowLeft', 'PageUp'], () => jump(view.at - 1)],
  ['forward', ['ArrowRight', 'PageDown'], () => jump(view.at + 1)],
  ['previous-round', ['ArrowUp'], () => seekRound(-1)],
  ['next-round', ['ArrowDown'], () => seekRound(1)],
  ['previous-blunder', ['B'], () => seekBlunder(-1)],
  ['next-blunder', ['b'], () => seekBlunder(1)],
  ['play', [' '], togglePlay],
  ['hands', ['h', 'H'], toggleHands],
  ['open-rules', ['r', 'R'], openRules],
  ['open-report', ['c', 'C'], openReport],
  [null, ['Home'], () => jump(0)],
  [null, ['End'], () => jump(Infinity)],
  [null, ['G'], () => seekGame(games.indexOf(view.steps) - 1)],
  [null, ['g'], () => seekGame(games.indexOf(view.steps) + 1)],
];

// A control that has the focus keeps the keys that work it.
const OWN_KEYS = { BUTTON: [' '], SELECT: ['ArrowUp', 'ArrowDown', ' '] };

function onKey(event) {
  const action = ACTIONS.find(([, keys]) => keys.includes(event.key));
  const taken = byId('dialog').open || (OWN_KEYS[event.target.tagName] || []).includes(event.key);
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action[2]();
}

function start() {
  readGames();
  byId('empty').hidden = games.length > 0;
  byId('stage').hidden = byId('side').hidden = games.length === 0;
  if (games.length === 0) return;
  view.table = new Table(byId('table'));
  games.forEach((_, i) => byId('games').add(new Option(`Game ${i + 1} of ${games.length}`)));
  byId('games').hidden = games.length === 1;
  byId('previous-blunder').hidden = byId('next-blunder').hidden = !games.some(steps => steps.some(isBlunder));
  for (const [id, , act] of ACTIONS) if (id) byId(id).onclick = act;
  byId('slider').oninput = () => jump(Number(byId('slider').value));
  byId('games').onchange = () => seekGame(byId('games').selectedIndex);
  document.addEventListener('keydown', onKey);
  window.addEventListener('hashchange', readAddress);
  openGame(0);
  readAddress();
}

document.addEventListener('DOMContentLoaded', start);
