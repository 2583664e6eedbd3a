// Draws the JSON of a scene, which json.h describes, for the pages of replay and
// cardroom.  It holds no rules, and never reads a string as markup.
/* eslint-env browser */
/* exported byId, drawProse, drawRules, drawHand, drawSeat, drawMiddle, drawSheet, drawLuck, isolate, Table */
'use strict';

const JOKER = 'XX';
const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };
const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES = { T: '10', J: 'jack', Q: 'queen', K: 'king', A: 'ace' };

const byId = id => document.getElementById(id);

// Strings among the children become text nodes.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// Gives a test that passes once for each copy of a card in the list.
function onceEach(cards) {
  const left = [...cards];
  return card => left.includes(card) && Boolean(left.splice(left.indexOf(card), 1));
}

function without(cards, others) {
  const isOther = onceEach(others);
  return cards.filter(card => !isOther(card));
}

// Cards.  What a wild card stands for may be a rank alone.

// The variation selector keeps a suit from being drawn as an emoji.
const suitSign = letter => (SUIT_SIGNS[letter] ? `${SUIT_SIGNS[letter]}\ufe0e` : '');
const rankSign = letter => (letter === 'T' ? '10' : letter);
const colour = card => (card === JOKER ? 'joker' : 'DH'.includes(card[1]) ? 'red' : 'black');
const cardSign = card => (card === JOKER ? 'Joker' : rankSign(card[0]) + suitSign(card[1]));

function cardName(card) {
  if (card === JOKER) return 'joker';
  const rank = RANK_NAMES[card[0]] || card[0];
  return card[1] ? `${rank} of ${SUIT_NAMES[card[1]]}` : rank;
}

// A screen reader says the name in place of the element's signs.
function named(element, name) {
  element.setAttribute('role', 'img');
  element.setAttribute('aria-label', name);
  return element;
}

function drawCard(card, mark = '', standsFor = null) {
  const joker = card === JOKER;
  const suit = joker ? '★' : suitSign(card[1]);
  const corner = make('span', 'corner',
    make('b', card[0] === 'T' ? 'ten' : '', joker ? '★' : rankSign(card[0])), joker ? '' : suit);
  const body = standsFor ? make('span', 'stands-for', cardSign(standsFor)) : make('span', 'pip', suit);
  const face = make('span', `card ${colour(card)} ${mark}`, corner, body);
  face.dataset.card = card;
  face.classList.toggle('standing', Boolean(standsFor));
  face.setAttribute('aria-hidden', mark === 'gone');
  return named(face, cardName(card) + (standsFor ? `, as ${cardName(standsFor)}` : ''));
}

const drawBack = (label = '') => make('span', 'card back', label);

function drawFan(cards) {
  const fan = make('div', 'fan', ...cards);
  fan.style.setProperty('--count', cards.length);
  return fan;
}

// Words

// A name that is written from right to left must not reorder the text near it.
// An element does that for the page, and a pair of marks for a title.
const drawName = (scene, seat) => make('bdi', 'player', scene.seats[seat - 1].name);
const isolate = name => `\u2068${name}\u2069`;

function drawProse(scene, prose) {
  return prose.map(part => {
    if (part.seat) return drawName(scene, part.seat);
    if (!part.card) return part;
    return named(make('b', `card-name ${colour(part.card)}`, cardSign(part.card)), cardName(part.card));
  });
}

function drawRules({ rules, house_rules: houseRules }) {
  const list = sentences => make('ul', 'sentences', ...sentences.map(text => make('li', '', text)));
  if (houseRules.length === 0) return [list(rules)];
  return [make('h3', '', 'House rules'), list(houseRules), make('h3', '', 'The whole game'), list(rules)];
}

function roundTitle({ round, goal }) {
  return [round && `Round ${round}`, goal].filter(Boolean).join(': ');
}

// Scores

// Each line of the sheet has a round and its points.
function drawSheet(scene, sheet) {
  const rounds = scene.scoring.by_points ? sheet : [];
  const totals = cell => (scene.scoring.by_points ? [cell] : []);
  const head = make('tr', '', make('th', '', rounds.length > 0 ? 'Round' : ''),
    ...rounds.map(({ round }) => make('th', '', round)), ...totals(make('th', 'total', 'Total')));
  const rows = scene.seats.map((seat, i) => ({ ...seat, i })).sort((a, b) => (scene.over ? a.place - b.place : 0))
    .map(({ place, winner, total, i }) => make('tr', winner ? 'winner' : '',
      make('th', '', place ? `${place}. ` : '', drawName(scene, i + 1)),
      ...rounds.map(({ points }) => make('td', '', points[i])), ...totals(make('td', 'total', total === undefined ? '' : total))));
  return make('div', 'sheet', make('table', '', head, ...rows));
}

const drawLuck = (scene, seats) => seats.filter(({ luck }) => luck)
  .map(({ luck }) => make('p', 'luck', ...drawProse(scene, luck)));

// The table.  Each part marks what has changed since the scene `before`.

// A card that has just left the hand is shown faintly, in its old place.
function drawHand(scene, before, seat, faceDown) {
  const { cards, hidden } = scene.hands[seat - 1];
  const held = before.hands[seat - 1].cards;
  const [came, went] = [without(cards, held), without(held, cards)];
  const [isNew, isGone] = [onceEach(came), onceEach(went)];
  const faces = faceDown ? cards.map(() => drawBack()) : (went.length > 0 ? [...held, ...came] : cards)
    .map(card => drawCard(card, isGone(card) ? 'gone' : isNew(card) ? 'new' : ''));
  const backs = hidden === null ? [drawBack('?')] : Array.from({ length: hidden }, () => drawBack());
  return drawFan([...faces, ...backs]);
}

// A row that is not yet on the table has no number.
function drawRow(row, held = row.cards, number = null) {
  const isNew = onceEach(without(row.cards, held));
  const cards = row.cards.map((card, i) => drawCard(card, isNew(card) ? 'new' : '', row.stands_for[i]));
  const element = make('div', 'row', ...cards);
  element.setAttribute('role', 'group');
  element.setAttribute('aria-label', number ? `${row.kind} ${number}` : row.kind);
  if (number) {
    element.dataset.row = number;
    element.prepend(make('b', 'row-number', number));
  }
  return element;
}

// The `hand` is an element or null, and the `badges` are words about the seat.
function drawSeat(scene, before, seat, hand, badges) {
  const { remark, fault, total } = scene.seats[seat - 1];
  const { cards, hidden } = scene.hands[seat - 1];
  const size = cards.length + hidden;
  const facts = [];
  if (hidden !== null) facts.push(size === 1 ? '1 card' : `${size} cards`);
  if (total !== undefined) facts.push(`total ${total}`);
  const heading = make('h2', '', drawName(scene, seat),
    ...[...badges, remark, fault].filter(Boolean).map(word => make('span', 'badge', word)),
    make('span', 'facts', facts.join(' · ')));

  const rows = scene.rows.flatMap((row, i) =>
    (row.seat === seat ? [drawRow(row, before.rows[i] ? before.rows[i].cards : [], i + 1)] : []));
  const box = make('div', 'seat', heading, make('div', 'holding', ...(hand ? [hand] : []), ...rows));
  box.dataset.seat = seat;
  box.classList.toggle('on-turn', seat === scene.turn);
  return box;
}

function drawStack(name, label, size, top) {
  return make('div', `stack ${name}${size > 1 ? ' deep' : ''}`, size === 0 ? make('span', 'card space') : top,
    make('span', 'caption', label, ' ', make('span', '', size === null ? '' : size)));
}

function drawMiddle(scene, before) {
  const { top, size, suit, note } = scene.pile;
  const grew = (top !== before.pile.top || size !== before.pile.size) && !(size < before.pile.size);
  const notes = make('div', 'notes', make('p', 'round-title', roundTitle(scene)));
  if (note) {
    const sign = suit ? [make('span', `suit ${colour(`A${suit}`)}`, suitSign(suit))] : [];
    notes.append(make('p', 'note', ...sign, note[0].toUpperCase() + note.slice(1)));
  }
  return make('div', 'middle', drawStack('stock', 'Stock', scene.stock, drawBack()),
    drawStack('pile', 'Pile', size, top ? drawCard(top, grew ? 'new' : '') : drawBack('?')), notes);
}

// Scrolls one box and not the page, which scrollIntoView() would move too.
function reveal(element, box) {
  const inner = element.getBoundingClientRect();
  const outer = box.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
}

// The looks that a table tries until one fits: a card's width in rem, and
// whether only the top of each card is shown.
const LOOKS = [
  ...[6.5, 5.8, 5.2, 4.6, 4.1, 3.7, 3.3, 3, 2.7, 2.4].map(width => [width, false]),
  ...[2.7, 2.4, 2.2, 2, 1.85].map(width => [width, true]),
];

// Keeps the middle and the seats in an element, with cards as large as will
// fit.  If the smallest do not, the seats scroll, and a button says so.
class Table {
  constructor(element) {
    this.element = element;
    this.middle = make('div');
    this.seats = make('div', 'seats');
    this.more = make('button', 'more');
    this.look = 0;
    element.classList.add('table');
    element.append(this.middle, this.seats, this.more);
    this.seats.onscroll = () => this.countUnseen();
    this.more.onclick = () => {
      const { above, below } = this.unseen();
      reveal(below[0] || above[0], this.seats);
    };
    window.addEventListener('resize', () => {
      this.enlarge();
      this.fit();
    });
  }

  // The seat in `focus` is scrolled into sight.
  show(middle, seats, focus) {
    const scrolled = this.seats.scrollTop;
    this.middle.replaceChildren(middle);
    this.seats.replaceChildren(...seats);
    this.element.classList.toggle('many', seats.length > 3);
    this.fit();
    this.seats.scrollTop = scrolled;
    if (focus) reveal(this.seats.querySelector(`[data-seat="${focus}"]`), this.seats);
    this.countUnseen();
  }

  // Cards only shrink until this is called, so that the table does not jump.
  enlarge() {
    this.look = 0;
  }

  fit() {
    const overflows = () => this.seats.scrollHeight > this.seats.clientHeight;
    this.more.hidden = true;
    for (;; this.look++) {
      const [width, cropped] = LOOKS[this.look];
      this.element.style.setProperty('--card', `${width}rem`);
      this.element.classList.toggle('cropped', cropped);
      if (!overflows() || this.look === LOOKS.length - 1) break;
    }
    this.more.hidden = !overflows();
    this.countUnseen();
  }

  unseen() {
    const { top, bottom } = this.seats.getBoundingClientRect();
    const seats = [...this.seats.children];
    return {
      above: seats.filter(seat => seat.getBoundingClientRect().top < top - 1),
      below: seats.filter(seat => seat.getBoundingClientRect().bottom > bottom + 1),
    };
  }

  countUnseen() {
    this.more.textContent = Object.entries(this.unseen()).filter(([, seats]) => seats.length > 0)
      .map(([where, { length }]) =>
        `${where === 'above' ? '▲' : '▼'} ${length} more ${length === 1 ? 'player' : 'players'} ${where}`)
      .join(' · ');
  }
}
