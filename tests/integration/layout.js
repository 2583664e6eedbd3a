// What must be true of the layout of any page that shows a table.
'use strict';

// Two phones under Safari's bars, and each on its side.
const PHONES = [[375, 629], [375, 553], [667, 331], [553, 375]];

// This runs in the page, and lists what is wrong.  No two of the `parts` may
// overlap, and every control within them must be on the screen and uncovered.
function layoutFaults(parts) {
  const faults = [];
  const name = element => element.id || element.getAttribute('aria-label') || element.className;
  const shown = query => all(query).filter(element => box(element).width > 0);
  const within = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const onTop = element => {
    const { left, top, width, height } = box(element);
    const target = element.closest('.card') || element;
    return target.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  const keepApart = elements => elements.forEach((a, i) => elements.slice(0, i).forEach(b => {
    if (overlap(box(a), box(b))) faults.push(`${name(a)} covers ${name(b)}`);
  }));

  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  const blocks = shown(`${parts}, .middle, .seats, .more`);
  keepApart(blocks);
  keepApart(shown('.seat .fan, .seat .row, .seat h2'));
  for (const block of blocks) {
    if (!within(box(block), screen)) faults.push(`${name(block)} is off the screen`);
    if (block.scrollWidth > block.clientWidth + 1) faults.push(`${name(block)} is cut off`);
  }
  for (const control of shown(`:is(${parts}) :is(button, select, input)`)) {
    if (control.querySelector('.card')) continue;
    if (!within(box(control), screen) || !onTop(control)) faults.push(`${name(control)} is out of reach`);
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`${name(control)} is cut off`);
  }

  const unseen = all('.seats .seat').filter(seat => !within(box(seat), box(one('.seats'))));
  const announced = shown('.more').flatMap(sign => sign.textContent.match(/\d+/g) || []);
  if (unseen.length !== announced.reduce((sum, count) => sum + Number(count), 0))
    faults.push(`${unseen.length} seats are out of sight, and the sign says ${announced}`);
  for (const corner of shown('.corner')) {
    if (corner.closest('dialog') || unseen.includes(corner.closest('.seat'))) continue;
    if (!onTop(corner)) faults.push(`${name(corner.parentNode)} cannot be read`);
  }
  return faults;
}

module.exports = { PHONES, layoutFaults };
