// The dialogs of a live table.  Each is a function that gives its title, body
// and buttons for the scene as it is now, or null if it no longer applies.
/* eslint-env browser */
/* global byId, make, drawCard, drawFan, drawHand, drawLuck, drawMiddle, drawName, drawProse, drawRules,
   drawSeat, drawSheet, roundTitle, without, linkTo, ownLink, ui, act, button, cardButton, choose, drawWaiting,
   goOnButtons, own, render, send, sorted, standInButtons, update */
/* exported drawDialog, hintDialog, joinDialog, layDownDialog, menuDialog, rulesDialog */
'use strict';

function openDialog(dialog) {
  ui.dialog = dialog;
  ui.refusal = '';
  render();
  byId('dialog-body').scrollTop = 0;
  (byId('dialog').querySelector('input') || byId('dialog-body')).focus();
}

const closeButton = (label = 'Close') => button('close', [label], () => openDialog(null));

function drawDialog() {
  const element = byId('dialog');
  const content = ui.dialog && ui.dialog(ui.scene);
  if (!content) {
    ui.dialog = null;
    element.close();
    return;
  }
  byId('dialog-title').textContent = content.title;
  update('dialog-body', content.body);
  const { choices, offer } = ui.scene;
  const back = offer && choices.length > 0 ?
    button('close', drawProse(ui.scene, [{ card: offer }, ' is on offer']), () => openDialog(null), 'main') : closeButton();
  update('dialog-buttons', content.buttons || [back]);
  if (!element.open) element.showModal();
}

const rulesDialog = scene => ({ title: 'Rules', body: drawRules(scene) });

const movesDialog = scene => ({
  title: 'The last moves, latest first',
  body: scene.events.map(event => make('p', '', ...drawProse(scene, event.words))).reverse(),
});

// Scores

// Shows the table as the viewer saw it before one of the costliest moves.
const costlyDialog = ({ words, reason, position }) => scene => {
  const then = { ...scene, ...position };
  const seats = then.seats.map((_, i) =>
    drawSeat(then, then, i + 1, i + 1 === scene.viewer ? drawHand(then, then, i + 1, false) : null, []));
  seats.unshift(...seats.splice(scene.viewer - 1, 1));
  return scene.over && {
    title: 'Looking back',
    body: [make('p', '', ...drawProse(scene, words)), make('p', '', 'Why: ', ...drawProse(scene, reason)),
      make('div', 'cloth', drawMiddle(then, then), ...seats)],
    buttons: [button('report', ['Back to the scores'], () => openDialog(scoresDialog))],
  };
};

// A player is told of their own luck, and an onlooker of everyone's.
function drawReport(scene) {
  if (!scene.costliest) return [make('p', '', 'Working out how much of that was luck…')];
  const luck = drawLuck(scene, scene.viewer ? [scene.seats[scene.viewer - 1]] : scene.seats);
  const moves = scene.costliest.map((move, i) => button(`costly-${i}`,
    [scene.sheet.length > 1 ? `Round ${move.position.round}: ` : '', ...drawProse(scene, move.words)],
    () => openDialog(costlyDialog(move))));
  return moves.length === 0 ? luck : [...luck, make('h3', '', 'Your costliest moves'), make('div', 'menu', ...moves)];
}

function scoresDialog(scene) {
  if (!scene.outcome) return { title: 'Scores', body: [drawSheet(scene, scene.sheet)] };
  const endings = scene.events.filter(({ kind }) => kind === 'round' || kind === 'end')
    .map(({ words }) => make('p', '', ...drawProse(scene, words)));
  const bare = { ...scene, rows: [], seats: scene.seats.map(({ name }) => ({ name })) };
  const hands = scene.seats.map(({ points }, i) => drawSeat(bare, bare, i + 1,
    drawHand(scene, scene, i + 1, false), points === undefined ? [] : [`${points} points`]));
  const waiting = scene.choices.length > 0 ? [] : [make('p', '', make('b', '', ...drawWaiting(scene)))];
  return {
    title: scene.over ? 'The game is over' : roundTitle(scene),
    body: [...waiting, ...endings.slice(-1), ...(scene.over || scene.scoring.by_points ? [drawSheet(scene, scene.sheet)] : []),
      ...(scene.over ? drawReport(scene) : []), make('div', 'cloth', ...hands)],
    buttons: [closeButton('See the table'), ...goOnButtons(scene)],
  };
}

// Hints

function hintDialog(scene) {
  if (scene.choices.length === 0 || scene.outcome) return null;
  if (!scene.hint) return { title: 'Hint', body: [make('p', '', 'Thinking…')] };
  const { moves, reason } = scene.hint;
  const best = scene.choices.find(({ text }) => text === moves[0].text);
  const ranking = moves.map(({ words, rating }) => make('li', '', ...drawProse(scene, words), ` (${rating})`));
  const take = () => {
    openDialog(null);
    choose(best);
  };
  return {
    title: 'Hint',
    body: [make('ol', 'sentences ranking', ...ranking), make('p', '', ...drawProse(scene, reason || []))],
    buttons: [closeButton(), button('take-hint', ['Take the advice'], take, 'main')],
  };
}

// Laying down

// The room judges the groups, so the page need not know what makes a meld.
function layDownDialog(choice) {
  const { asked, hands, viewer } = ui.scene;
  const groups = choice.rows.map(({ cards }) => [...cards]);
  const kept = without(hands[viewer - 1].cards, groups.flat());
  const titles = [...choice.rows.map(({ kind }) => `A ${kind}`), 'Kept in your hand'];
  groups.push(sorted(ui.scene, kept));
  let text = choice.text;
  let picked = null;

  const isPicked = (group, place) => picked !== null && picked.group === group && picked.place === place;
  const moveTo = group => {
    groups[group].push(...groups[picked.group].splice(picked.place, 1));
    const laid = groups.slice(0, -1).filter(cards => cards.length > 0).map(cards => cards.join(' '));
    text = `${choice.text.split(' ')[0]} ${laid.join(' / ')}`;
    picked = null;
    ui.refusal = '';
    render();
  };
  const isElsewhere = group => picked !== null && picked.group !== group;
  const pick = (group, place) => {
    if (isElsewhere(group)) return moveTo(group);
    picked = isPicked(group, place) ? null : { group, place };
    return render();
  };
  const drawGroup = (cards, group) => make('section', 'group',
    make('h3', '', titles[group], isElsewhere(group) ? button(`group-${group}`, ['Move it here'], () => moveTo(group)) : ''),
    drawFan(cards.map((card, place) =>
      cardButton(`laid-${group}-${place}`, drawCard(card), isPicked(group, place), () => pick(group, place)))));

  return scene => scene.asked === asked && {
    title: 'Lay these down?',
    body: [make('p', '', 'To change them, tap a card and then its new place.'), make('div', 'cloth', ...groups.map(drawGroup))],
    buttons: [closeButton('Not now'), button('lay-down', ['Lay down'], () => send(text), 'main')],
  };
}

// Seats and names

// A browser may refuse to store anything, and the page then forgets.
function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch (error) {
    return null;
  }
}

function nameField(submit) {
  const input = Object.assign(make('input'), { id: 'name', maxLength: 30, dir: 'auto', autocomplete: 'given-name' });
  input.onkeydown = ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) submit();
  };
  return make('label', '', 'Your name', input);
}

function nameDialog() {
  const rename = async () => {
    if (await act('name', byId('name').value)) openDialog(null);
  };
  return { title: 'What shall we call you?', body: [nameField(rename)],
    buttons: [closeButton(), button('rename', ['Save'], rename, 'main')] };
}

// Whoever scans the table's code again is offered the seat that they took.
function joinDialog(scene) {
  const free = scene.people.filter(({ taken }) => !taken);
  const secret = stored(ownLink);
  const sit = link => location.replace(linkTo(link));
  const join = async name => {
    const reply = await act('join', name);
    if (!reply) return;
    stored(ownLink, reply.secret);
    sit(reply.secret);
  };
  const joinAsTyped = () => join(byId('name').value);
  const shortcuts = free.filter(({ named }) => named).map(({ seat }) =>
    button(`join-${seat}`, ['I am ', drawName(scene, seat)], () => join(scene.seats[seat - 1].name)));
  if (secret) shortcuts.unshift(button('return', ['Go back to your seat'], () => sit(secret), 'main'));
  return {
    title: `Welcome to ${scene.title}`,
    body: [make('div', 'menu', ...shortcuts), free.length > 0 ? nameField(joinAsTyped) :
      make('p', '', secret ? '' : 'Every seat is taken. If one is yours, the host has its link.')],
    buttons: [closeButton('Just watch'),
      ...(free.length > 0 ? [button('join', ['Take a seat'], joinAsTyped, secret ? '' : 'main')] : [])],
  };
}

function menuDialog(scene) {
  const opens = (key, label, dialog) => button(key, [label], () => openDialog(dialog));
  const toggleSound = () => {
    ui.silent = !ui.silent;
    stored('silent', ui.silent);
    render();
  };
  const entries = [opens('menu-scores', 'Scores', scoresDialog), opens('moves', 'The last moves', movesDialog)];
  if (own(scene)) {
    entries.push(opens('menu-name', 'Change your name', nameDialog),
      button('sound', [`Turn the sound ${ui.silent ? 'on' : 'off'}`], toggleSound),
      ...standInButtons(scene, scene.people));
  }
  return { title: 'Menu', body: [make('div', 'menu', ...entries)] };
}
