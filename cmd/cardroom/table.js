// Shows a seat its scene, and turns taps and keys into the scene's own choices.
// It holds no rules.
/* eslint-env browser */
/* global byId, make, drawCard, drawFan, drawHand, drawMiddle, drawName, drawProse, drawSeat, isolate,
   onceEach, without, Table, follow, ownLink, post, drawDialog, hintDialog, joinDialog, layDownDialog,
   menuDialog, nameDialog, openDialog, rulesDialog, scoresDialog, stored */
'use strict';

const RANK_ORDER = '23456789TJQKAX';
const SUIT_ORDER = 'CDSHX'; // Red and black take turns.

// The hand's cards are the widest of these, in rem, that keep it to its share
// of the screen's height.
const HAND_WIDTHS = [5.5, 4.8, 4.2, 3.7, 3.3, 2.9, 2.5, 2.2];
const HAND_SHARE = 0.26;

// At least this much of each card's width is there to be tapped.
const CARD_SHOWN = 0.55;

// A card that can go in more ways than this has only its melds lit.
const BUTTONS_MAX = 4;

// An offer is shown after this long, since a bot may take it at once.
const OFFER_DELAY_MS = 400;

const ui = {
  scene: null,
  before: null, // This is the scene before the last move.
  fresh: [], // These cards came into the hand last.
  byRank: null, // Until the person sorts, the round decides.
  picked: null, // This has the key of a card's button, and its `choices`.
  doubted: null, // This choice has a warning, which is being shown.
  claimed: false, // The person has asked for the card that is on offer.
  sending: false,
  refusal: '',
  trouble: '',
  dialog: null,
  silent: stored('silent') === 'true',
  audio: null,
  offerTimer: null,
  table: new Table(byId('table')),
};

const own = scene => scene.people.find(({ seat }) => seat === scene.viewer);
const handOf = scene => (scene.viewer ? scene.hands[scene.viewer - 1].cards : []);
const sentence = text => text[0].toUpperCase() + text.slice(1) + (/[.…]$/.test(text) ? '' : '.');

// Controls.  Each has a key, which finds its action and keeps its focus when the
// page is drawn again.

const actions = new Map();

function control(element, key, action) {
  element.dataset.key = key;
  actions.set(key, action);
  return element;
}

const button = (key, label, action, className = '') => control(make('button', className, ...label), key, action);

function cardButton(key, face, picked, action) {
  const element = button(key, [face], action, 'pick');
  element.setAttribute('aria-pressed', picked);
  return element;
}

function makeTarget(element, key, action) {
  control(element, key, action).classList.add('target');
  element.setAttribute('role', 'button');
  element.tabIndex = 0;
}

// What has not changed is left in place, so that no tap or typing is lost.
function update(id, children) {
  const parent = byId(id);
  const nodes = [...make('div', '', ...children).childNodes];
  const old = [...parent.childNodes];
  nodes.forEach((node, i) => {
    if (!old[i]) parent.append(node);
    else if (!old[i].isEqualNode(node)) old[i].replaceWith(node);
  });
  for (const node of old.slice(nodes.length)) node.remove();
}

// Asking the room

// Gives the reply, or shows the refusal and gives null.
async function act(path, body) {
  const reply = await post(path, body);
  ui.refusal = reply.code && reply.code !== 'stale' ? sentence(reply.message) : '';
  render();
  return reply.code ? null : reply;
}

// After a move that is taken, no other is sent until a later scene has come.
function send(text) {
  if (ui.sending) return;
  ui.sending = true;
  render();
  act(`move?step=${ui.scene.step}`, text).then(taken => {
    if (!taken) ui.sending = false;
    render();
  });
}

function choose(choice) {
  if (choice.rows) {
    openDialog(layDownDialog(choice));
  } else if (choice.warning && ui.doubted !== choice) {
    ui.doubted = choice;
    render();
  } else {
    ui.claimed = choice.from === 'pile';
    send(choice.text);
  }
}

function putBack() {
  ui.picked = ui.doubted = null;
  ui.refusal = '';
  render();
}

function offer(key, choices) {
  ui.picked = { key, choices };
  ui.doubted = null;
  ui.refusal = '';
  render();
}

// A card with one thing to do does it at once.  Any card can be thrown away, so
// that takes a second tap, and a slip of the finger loses nothing.
function tapCard(key, choices) {
  const again = ui.picked !== null && ui.picked.key === key;
  if (choices.length === 1 && !ui.doubted && (again || !choices[0].routine)) choose(choices[0]);
  else if (again || choices.length === 0) putBack();
  else offer(key, choices);
}

function tapRow(choices) {
  if (choices.length === 1) choose(choices[0]);
  else offer(ui.picked.key, choices);
}

// The table

// Only a large screen has room for the backs of the others' cards.
function drawSeats(scene) {
  const isRoomy = matchMedia('(min-width: 640px) and (min-height: 640px)').matches;
  return scene.seats.map((_, i) => {
    const person = scene.people.find(({ seat }) => seat === i + 1);
    const badges = [i + 1 === scene.turn && 'to play', i + 1 === scene.viewer && 'you'];
    if (person && person.away) badges.push(person.stood_in ? 'bot stands in' : person.taken ? 'away' : 'not here yet');
    const backs = isRoomy && i + 1 !== scene.viewer ? drawHand(scene, scene, i + 1, false) : null;
    return drawSeat(scene, ui.before, i + 1, backs, badges);
  });
}

// Lights up each place that can be tapped: where the picked card may go, or
// else where a card may come from.
function markTargets(scene, middle, seats) {
  const choices = ui.picked ? ui.picked.choices : [];
  for (const row of seats.flatMap(seat => [...seat.querySelectorAll('[data-row]')])) {
    const here = choices.filter(choice => choice.row === Number(row.dataset.row));
    if (here.length > 0) makeTarget(row, `row-${row.dataset.row}`, () => tapRow(here));
  }
  for (const name of ['stock', 'pile']) {
    const choice = scene.choices.find(({ from }) => from === name) ||
      (name === 'pile' && choices.find(({ routine }) => routine));
    if (choice) makeTarget(middle.querySelector(`.${name}`), name, () => choose(choice));
  }
}

function drawTable(scene) {
  const [middle, seats] = [drawMiddle(scene, ui.before), drawSeats(scene)];
  markTargets(scene, middle, seats);
  const lit = seats.find(seat => seat.querySelector('.target'));
  ui.table.show(middle, seats, lit ? lit.dataset.seat : scene.turn);
}

// The hand

const sortsByRank = scene => (ui.byRank === null ? scene.by_rank : ui.byRank);

// The wild cards go together at the right.
function sorted(scene, cards) {
  const place = card => {
    const [rank, suit] = [RANK_ORDER.indexOf(card[0]), SUIT_ORDER.indexOf(card[1])];
    return (scene.wilds.includes(card) ? 10000 : 0) + (sortsByRank(scene) ? 100 * rank + suit : 100 * suit + rank);
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}

function drawOwnHand(scene) {
  const isFresh = onceEach(ui.fresh);
  const held = scene.choices.filter(({ from }) => from === 'hand');
  const cards = sorted(scene, handOf(scene)).map((card, i, all) => {
    const key = `card-${card}-${i - all.indexOf(card)}`;
    const choices = held.filter(choice => choice.card === card);
    const element = cardButton(key, drawCard(card, isFresh(card) ? 'new' : ''),
      ui.picked !== null && ui.picked.key === key, () => tapCard(key, choices));
    element.classList.toggle('fits', choices.some(({ routine }) => !routine));
    element.classList.toggle('idle', held.length > 0 && choices.length === 0);
    element.setAttribute('aria-disabled', choices.length === 0);
    return element;
  });
  update('hand', cards.length > 0 ? [drawFan(cards)] : []);
  if (cards.length > 0) fitHand(cards.length);
}

// A hand that needs several lines has about as many cards in each.
function fitHand(count) {
  const hand = byId('hand');
  for (const width of HAND_WIDTHS) {
    hand.style.setProperty('--width', `${width}rem`);
    const room = hand.clientWidth / hand.querySelector('.card').offsetWidth - 1;
    const lines = Math.ceil(count / Math.max(1, Math.floor(room / CARD_SHOWN)));
    hand.style.setProperty('--columns', Math.ceil(count / lines));
    if (hand.offsetHeight <= HAND_SHARE * innerHeight) break;
  }
}

// The turn

function drawWaiting(scene) {
  const names = people => people.flatMap(({ seat }, i) => [i === 0 ? '' : ', ', drawName(scene, seat)]);
  const awaited = scene.people.filter(person => !person.stood_in && (scene.over ? !person.away && !person.again : person.awaited));
  const eager = scene.people.filter(({ again }) => again);
  if (scene.over && !(own(scene) && own(scene).again)) return eager.length > 0 ? [...names(eager), ' would like to play again.'] : [];
  if (scene.outcome) return awaited.length > 0 ? ['Waiting for ', ...names(awaited), '.'] : [];
  if (scene.offer) {
    return drawProse(scene, ui.claimed ? ['You asked for ', { card: scene.offer }, '. Those before you choose first.'] :
      ['The others may buy ', { card: scene.offer }, '.']);
  }
  return awaited.some(({ away }) => away) ? ['Waiting for ', ...names(awaited), ', who is not here.'] :
    [drawName(scene, scene.turn), ' is playing…'];
}

function standInButtons(scene, people) {
  return people.filter(person => own(scene) && person.away && !person.stood_in).map(({ seat }) =>
    button(`stand-in-${seat}`, ['Let a bot play for ', drawName(scene, seat)], () => act('stand-in', `${seat}`)));
}

const choiceButton = (scene, choice, main) =>
  button(choice.text, drawProse(scene, choice.label), () => choose(choice), main ? 'main' : '');

// These lead on from the end of a round or of the game, or past someone absent.
function goOnButtons(scene) {
  if (scene.over) {
    const replay = button('replay', ['Replay'], () => location.assign(`${ownLink}/replay`));
    const asks = own(scene) && !own(scene).again;
    return asks ? [replay, button('again', ['Play again'], () => act('again'), 'main')] : [replay];
  }
  if (scene.choices.length > 0) return scene.choices.map(choice => choiceButton(scene, choice, true));
  return scene.offer ? [] : standInButtons(scene, scene.people.filter(({ awaited }) => awaited)).slice(0, 1);
}

// Gives the prompt, and the buttons that go with it.
function drawTurn(scene) {
  const { doubted, picked } = ui;
  const back = label => button('back', [label], putBack, doubted ? 'main' : '');
  if (doubted) {
    return [[...drawProse(scene, doubted.warning), ' Are you sure?'],
      [back('Keep it'), button('sure', drawProse(scene, doubted.words), () => send(doubted.text))]];
  }
  if (picked) {
    const { choices } = picked;
    const rows = new Set(choices.map(({ row }) => row));
    const shown = choices.length <= BUTTONS_MAX || rows.size === 1 ? choices : choices.filter(({ row }) => !row);
    const [{ card, words }] = choices;
    const prompt = choices.some(({ row }) => row) ? [{ card }, ' can go on a lit meld.'] :
      choices.length === 1 ? ['Will you ', ...words, '?'] : ['Choose how to play ', { card }, '.'];
    return [drawProse(scene, prompt),
      [...shown.map(choice => choiceButton(scene, choice, choice.preferred || choices.length === 1)), back('Back')]];
  }
  if (scene.outcome) {
    const scores = button('scores', ['Scores'], () => openDialog(scoresDialog));
    return [scene.choices.length > 0 ? ['The round is over.'] : drawWaiting(scene), [scores, ...goOnButtons(scene)]];
  }
  if (scene.choices.length === 0) return [drawWaiting(scene), goOnButtons(scene)];
  const loose = scene.choices.filter(({ from }) => from !== 'hand');
  const need = scene.need && !scene.offer ? [make('small', '', ...drawProse(scene, scene.need))] : [];
  return [[...drawProse(scene, scene.question), ...need], loose.map(choice => choiceButton(scene, choice, choice.from || choice.rows))];
}

function drawTools(scene) {
  const opens = (key, label, dialog, className) => button(key, [label], () => openDialog(dialog), className);
  const tools = [opens('rules', 'Rules', rulesDialog), opens('menu', 'Menu', menuDialog)];
  if (!own(scene)) return [opens('sit', 'Take a seat', joinDialog, 'main'), ...tools];
  const sort = () => {
    ui.byRank = !sortsByRank(ui.scene);
    render();
  };
  const hint = button('hint', ['Hint'], () => {
    openDialog(hintDialog);
    act('hint');
  });
  hint.disabled = scene.choices.length === 0 || Boolean(scene.outcome);
  return [button('sort', ['Sort'], sort), ...(scene.hints ? [hint] : []), ...tools];
}

// The focus stays on its control, or else goes to the first choice.
function restoreFocus(key) {
  if (key === undefined || (document.activeElement.dataset.key || document.activeElement.id) === key) return;
  const within = ui.dialog ? byId('dialog') : byId('stage');
  const controls = [...within.querySelectorAll('[data-key]')];
  const next = controls.find(element => element.dataset.key === key) ||
    within.querySelector('#actions button, .pick[aria-disabled="false"], #dialog-body') || within.querySelector('.pick');
  if (next) next.focus({ preventScroll: true });
}

function render() {
  const { scene } = ui;
  const focused = document.activeElement.dataset.key;
  const trouble = ui.trouble || ui.refusal || (scene && !scene.saved ? 'The host’s computer cannot save the game.' : '');
  byId('trouble').textContent = byId('dialog-trouble').textContent = trouble;
  if (!scene) return;
  const yours = scene.choices.length > 0;
  const [prompt, buttons] = drawTurn(scene);
  document.title = (yours ? '● Your turn: ' : '') + isolate(scene.title);
  byId('title').textContent = scene.title;
  byId('stage').setAttribute('aria-busy', ui.sending);
  byId('turn').classList.toggle('yours', yours);
  update('tools', drawTools(scene));
  update('prompt', prompt);
  update('actions', buttons);
  drawOwnHand(scene);
  drawTable(scene);
  drawDialog();
  // A line of news is shown whole or not at all, unless it is the last.
  const { top } = byId('news').getBoundingClientRect();
  for (const line of byId('news').children) line.classList.toggle('cut', line.getBoundingClientRect().top < top - 2);
  restoreFocus(focused);
}

// New scenes

// Only the new lines are added, so that a screen reader says each once.
function tellNews(scene, last) {
  const told = last ? last.events.map(event => JSON.stringify(event)) : [];
  const events = scene.events.map(event => JSON.stringify(event));
  let overlap = Math.min(told.length, events.length);
  while (told.slice(told.length - overlap).some((event, i) => event !== events[i])) overlap--;
  const news = byId('news');
  news.append(...scene.events.slice(overlap).map(({ words }) => make('p', '', ...drawProse(scene, words))));
  while (news.children.length > 12) news.firstChild.remove();
}

// A browser allows a sound only on a page that has been touched.
function signalTurn() {
  if (!ui.audio) return;
  if (navigator.vibrate) navigator.vibrate(150);
  if (ui.silent) return;
  const { audio } = ui;
  const tone = new OscillatorNode(audio, { frequency: 784 });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.05, 0.12);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.8);
}

function runTimer(scene) {
  const timer = byId('timer');
  timer.hidden = !scene.offer;
  for (const animation of timer.getAnimations()) animation.cancel();
  if (scene.offer) timer.animate({ transform: ['scaleX(1)', 'scaleX(0)'] }, { duration: scene.offer_ms, fill: 'forwards' });
}

function takeQuestion(scene, last) {
  const sameRound = last !== null && last.round === scene.round && !last.outcome;
  ui.before = sameRound ? last : scene;
  ui.picked = ui.doubted = null;
  ui.refusal = '';
  ui.claimed = false;
  if (!sameRound || (scene.turn === scene.viewer && last.turn !== scene.turn)) ui.table.enlarge();
  if (!sameRound || `${handOf(scene)}` !== `${handOf(last)}`) ui.fresh = without(handOf(scene), handOf(ui.before));
  if (!sameRound && ui.dialog === scoresDialog) ui.dialog = null;
  if (ui.dialog === hintDialog) ui.dialog = null;
  runTimer(scene);
}

function takeScene(scene) {
  const last = ui.scene;
  const isOnTurn = each => each !== null && each.turn !== null && each.turn === each.viewer;
  ui.scene = scene;
  ui.trouble = '';
  if (!last || last.step !== scene.step) ui.sending = false;
  if (!last || last.asked !== scene.asked) takeQuestion(scene, last);
  if (isOnTurn(scene) && !isOnTurn(last)) signalTurn();
  tellNews(scene, last);
  if (!last && !own(scene)) openDialog(joinDialog);
  else if (scene.outcome && !(last && last.outcome) && ui.dialog !== joinDialog) openDialog(scoresDialog);
  else if (!last && !own(scene).named && scene.people.length > 1) openDialog(nameDialog);
  else render();
  if (last && last.asked !== scene.asked && document.activeElement.matches('[aria-disabled="true"]')) restoreFocus(null);
}

function receiveScene(scene) {
  clearTimeout(ui.offerTimer);
  if (!scene.offer || !ui.scene || ui.scene.offer) takeScene(scene);
  else ui.offerTimer = setTimeout(takeScene, OFFER_DELAY_MS, { ...scene, offer_ms: Math.max(0, scene.offer_ms - OFFER_DELAY_MS) });
}

// Input

function onClick({ target }) {
  const element = target.closest('[data-key]');
  if (element) actions.get(element.dataset.key)();
  ui.audio = ui.audio || new AudioContext();
  ui.audio.resume();
}

// The arrow keys go round everything that can be played.
function onKey(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (ui.dialog || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === 'Escape') {
    putBack();
  } else if (step) {
    const ring = [...document.querySelectorAll('#table .row.target, #actions button, #hand .pick')];
    const at = Math.max(ring.indexOf(document.activeElement), Math.min(-step, 0));
    if (ring.length > 0) ring[(at + step + ring.length) % ring.length].focus();
  } else if (event.target.matches('.target') && ['Enter', ' '].includes(event.key)) {
    event.preventDefault();
    event.target.click();
  }
}

document.addEventListener('click', onClick);
document.addEventListener('keydown', onKey);
window.addEventListener('resize', render);
byId('dialog').addEventListener('cancel', () => openDialog(null));
follow(receiveScene, trouble => {
  ui.trouble = sentence(trouble);
  render();
});
