// Talks to the room through the page's own link, and gets over lost connections.
/* eslint-env browser */
/* exported follow, post, linkTo */
'use strict';

// The room answers within 25 seconds, so a longer silence is a dead connection.
const WAIT_LIMIT_MS = 30000;
const POST_LIMIT_MS = 5000;
const POST_TRIES = 4;
const RETRY_MS = 1000;
const LOST = 'The connection is lost. Trying again…';

const ownLink = location.pathname.replace(/\/+$/, '');
const linkTo = secret => ownLink.replace(/[^/]*$/, secret);
const rest = () => new Promise(resolve => setTimeout(resolve, RETRY_MS));

// Gives the reply's JSON.  A refusal has a `code`, and no reply at all is null.
async function request(path, options, limit, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), limit);
  try {
    return await (await fetch(`${ownLink}/${path}`, { ...options, signal: controller.signal })).json();
  } catch (error) {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// The room takes a move only once, so it is safe to send one again.
async function post(path, body = '') {
  for (let tries = 0; tries < POST_TRIES; tries++) {
    const reply = await request(path, { method: 'POST', body }, POST_LIMIT_MS);
    if (reply) return reply;
    await rest();
  }
  return { code: 'lost', message: 'the table cannot be reached' };
}

// Passes on every new scene, and says why whenever it cannot.
async function follow(onScene, onTrouble) {
  let query = '';
  let controller;
  let woken;
  // A phone that was locked may be waiting on a connection that has died.
  const wake = () => {
    woken = !document.hidden;
    if (woken) controller.abort();
  };
  document.addEventListener('visibilitychange', wake);
  window.addEventListener('online', wake);
  for (;;) {
    controller = new AbortController();
    woken = false;
    const scene = await request(`scene${query}`, {}, WAIT_LIMIT_MS, controller);
    query = '';
    if (scene && !scene.code) {
      query = `?after=${scene.step}&version=${scene.version}`;
      onScene(scene);
    } else if (!woken) {
      onTrouble(scene ? scene.message : LOST);
      await rest();
    }
  }
}
