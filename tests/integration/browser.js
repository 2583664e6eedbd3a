// Drives Chromium, Firefox and WebKitGTK without a screen, for the tests of the
// pages.  A browser has a profile of its own, and is given only files and
// loopback addresses.  Each engine has a protocol of its own, so each has a
// function here that starts it and gives the few commands that a Page needs.
'use strict';

const { spawn } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const net = require('net');
const os = require('os');
const path = require('path');
const readline = require('readline');
const { pathToFileURL } = require('url');

// A test that waits this long for something has failed.
const PATIENCE_MS = 60000;

// Each named key has its code in WebDriver, and its code in Chromium.
const KEYS = {
  Backspace: ['\ue003', 8],
  Tab: ['\ue004', 9],
  Enter: ['\ue006', 13],
  Escape: ['\ue00c', 27],
  End: ['\ue010', 35],
  Home: ['\ue011', 36],
  ArrowLeft: ['\ue012', 37],
  ArrowUp: ['\ue013', 38],
  ArrowRight: ['\ue014', 39],
  ArrowDown: ['\ue015', 40],
};

// Calls `attempt` until it gives something true, for what sends no event.
async function poll(what, attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const value = await attempt();
    if (value) return value;
    await new Promise(resolve => setTimeout(resolve, 20));
  }
  throw new Error(`gave up waiting for ${what}`);
}

// The programs of one browser, and the folder that is their home.
class Programs {
  constructor() {
    this.home = fs.mkdtempSync(path.join(os.tmpdir(), 'browser-'));
    this.children = [];
    process.on('exit', () => this.end());
  }

  // Each leads a process group, so that its helpers can be ended with it.
  start(command, args, stdio, env = {}) {
    const child = spawn(command, args, {
      stdio, detached: true, env: { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, ...env },
    });
    child.on('exit', (status, signal) => {
      if (this.children.includes(child)) throw new Error(`${command} ended: ${signal || status}`);
    });
    this.children.push(child);
    return child;
  }

  end() {
    for (const child of this.children.splice(0).reverse()) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    }
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

// Gives the first match of a pattern among the lines of a stream.
function awaitLine(stream, pattern) {
  return new Promise(resolve => readline.createInterface(stream).on('line', line => {
    if (pattern.test(line)) resolve(pattern.exec(line));
  }));
}

// Pairs the replies on a connection with their requests.
class Calls {
  constructor() {
    this.count = 0;
    this.waiting = new Map();
  }

  make(send) {
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.count, { resolve, reject });
      send(this.count);
    });
  }

  answer(id, error, result) {
    const { resolve, reject } = this.waiting.get(id);
    this.waiting.delete(id);
    if (error) reject(new Error(error.message));
    else resolve(result);
  }
}

// Chromium speaks the DevTools protocol on descriptors 3 and 4.
async function startChromium(programs) {
  const child = programs.start('chromium', [
    '--headless', '--disable-gpu', '--hide-scrollbars', '--no-first-run', '--remote-debugging-pipe',
    '--disable-background-networking', '--disable-component-update', '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', `--user-data-dir=${programs.home}`,
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ], ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']);
  const calls = new Calls();
  const onLoad = new Map();
  const call = (method, params, sessionId) =>
    calls.make(id => child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`));

  let unread = '';
  child.stdio[4].setEncoding('utf8').on('data', text => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const { id, error, result, method, sessionId } of messages.map(each => JSON.parse(each))) {
      if (id) calls.answer(id, error, result);
      else if (method === 'Page.loadEventFired' && onLoad.has(sessionId)) onLoad.get(sessionId)();
    }
  });

  // Each page has its own storage, as a second phone would.
  return async function openWindow() {
    const { browserContextId } = await call('Target.createBrowserContext');
    const { targetId } = await call('Target.createTarget', { url: 'about:blank', browserContextId });
    const { sessionId } = await call('Target.attachToTarget', { targetId, flatten: true });
    const send = (method, params) => call(method, params, sessionId);
    await send('Page.enable');
    await send('Emulation.setFocusEmulationEnabled', { enabled: true });
    return {
      async navigate(url) {
        const loaded = new Promise(resolve => onLoad.set(sessionId, resolve));
        await send('Page.navigate', { url });
        await loaded;
      },
      async evaluate(expression) {
        const { result, exceptionDetails } =
          await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
      },
      resize: (width, height) =>
        send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: false }),
      click: (x, y) => Promise.all(['mousePressed', 'mouseReleased'].map(type =>
        send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 }))),
      async press(key) {
        const windowsVirtualKeyCode = KEYS[key] ? KEYS[key][1] : key.toUpperCase().charCodeAt(0);
        const text = key === 'Enter' ? '\r' : KEYS[key] ? '' : key;
        await send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, windowsVirtualKeyCode });
        await send('Input.dispatchKeyEvent', { type: 'keyUp', key, windowsVirtualKeyCode });
      },
      screenshot: async () => (await send('Page.captureScreenshot')).data,
      close: () => call('Target.disposeBrowserContext', { browserContextId }),
      devtools: send,
    };
  };
}

// Firefox and WebKit take WebDriver's commands, which act on the current window.
async function webDriverWindows(command) {
  // The first window stays open, since only an open one can open another.
  const first = await command('GetWindowHandle', {});
  let queue = Promise.resolve();
  const inTurn = job => (queue = queue.catch(() => {}).then(job));

  return async function openWindow() {
    const { handle } = await inTurn(async () => {
      await command('SwitchToWindow', { handle: first });
      return command('NewWindow', { type: 'window' });
    });
    const send = (name, body = {}) => inTurn(async () => {
      await command('SwitchToWindow', { handle });
      return command(name, body);
    });
    const evaluate = expression => send('ExecuteScript', { script: `return ${expression}`, args: [] });
    const perform = source => send('PerformActions', { actions: [{ id: source.type, ...source }] });
    return {
      navigate: url => send('Navigate', { url }),
      evaluate,
      // The window is larger than the page, by its bars.
      async resize(width, height) {
        const outer = await send('GetWindowRect');
        const [innerWidth, innerHeight] = await evaluate('[innerWidth, innerHeight]');
        await send('SetWindowRect',
          { width: outer.width + width - innerWidth, height: outer.height + height - innerHeight });
      },
      click: (x, y) => perform({ type: 'pointer', actions: [
        { type: 'pointerMove', x, y, duration: 0 }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 },
      ] }),
      press: key => perform({ type: 'key', actions: ['keyDown', 'keyUp'].map(type =>
        ({ type, value: KEYS[key] ? KEYS[key][0] : key })) }),
      screenshot: () => send('TakeScreenshot', { full: false }),
      close: () => send('CloseWindow'),
    };
  };
}

const FIREFOX_PREFERENCES = {
  'marionette.port': 0,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'toolkit.legacyUserProfileCustomizations.stylesheets': true,
  'ui.useOverlayScrollbars': 1,
};

// Marionette sends each message as its length, a colon and JSON.
async function startFirefox(programs) {
  const profile = path.join(programs.home, 'profile');
  fs.mkdirSync(path.join(profile, 'chrome'), { recursive: true });
  fs.writeFileSync(path.join(profile, 'user.js'), Object.entries(FIREFOX_PREFERENCES)
    .map(([name, value]) => `user_pref("${name}", ${value});\n`).join(''));
  // Without its toolbars, a window can be as narrow as a phone.
  fs.writeFileSync(path.join(profile, 'chrome/userChrome.css'),
    ':root, :root * { min-width: 0 !important; } #navigator-toolbox { display: none; }');
  const child = programs.start('firefox-esr', ['--headless', '--marionette', '--profile', profile],
    ['ignore', 'pipe', 'ignore'], { MOZ_HEADLESS_WIDTH: 2000, MOZ_HEADLESS_HEIGHT: 1300 });
  const [, port] = await awaitLine(child.stdout, /Listening on port (\d+)/);
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true });
  const calls = new Calls();
  await once(socket, 'data');

  let unread = Buffer.alloc(0);
  socket.on('error', () => {}).on('data', bytes => {
    unread = Buffer.concat([unread, bytes]);
    const start = unread.indexOf(':') + 1;
    if (start === 0 || unread.length < start + parseInt(unread.subarray(0, start))) return;
    const [, id, error, result] = JSON.parse(unread.subarray(start));
    unread = Buffer.alloc(0);
    calls.answer(id, error, result && 'value' in result ? result.value : result);
  });
  const command = (name, body) => calls.make(id => {
    const message = JSON.stringify([0, id, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
  });
  await command('NewSession', { timeouts: { script: PATIENCE_MS } });
  return webDriverWindows(command);
}

const ROUTES = {
  CloseWindow: ['DELETE', 'window'],
  ExecuteScript: ['POST', 'execute/sync'],
  GetWindowHandle: ['GET', 'window'],
  GetWindowRect: ['GET', 'window/rect'],
  Navigate: ['POST', 'url'],
  NewWindow: ['POST', 'window/new'],
  PerformActions: ['POST', 'actions'],
  SetWindowRect: ['POST', 'window/rect'],
  SwitchToWindow: ['POST', 'window'],
  TakeScreenshot: ['GET', 'screenshot'],
};

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

// WebKitGTK needs an X server, and its driver speaks HTTP.
async function startWebKit(programs) {
  const screen = programs.start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-nolisten', 'unix',
    '-screen', '0', '2000x1300x24'], ['ignore', 'pipe', 'ignore']);
  const [display] = await awaitLine(screen.stdout, /^\d+$/);
  // With its toolbar shrunk, a window can be as narrow as a phone.
  const settings = path.join(programs.home, '.config/gtk-3.0');
  fs.mkdirSync(settings, { recursive: true });
  fs.writeFileSync(path.join(settings, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }');
  const port = await freePort();
  programs.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], 'ignore',
    { DISPLAY: `:${display}`, NO_AT_BRIDGE: 1, WEBKIT_DISABLE_COMPOSITING_MODE: 1 });

  async function request(method, route, body) {
    const reply = await fetch(`http://127.0.0.1:${port}/${route}`,
      { method, body: method === 'POST' ? JSON.stringify(body) : undefined });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await poll('WebKitWebDriver', () => request('GET', 'status').catch(() => false));
  const { sessionId } = await request('POST', 'session',
    { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } } });
  return webDriverWindows((name, body) => request(ROUTES[name][0], `session/${sessionId}/${ROUTES[name][1]}`, body));
}

// These names are in scope for every function that a test runs in a page.
const IN_PAGE = `
  const one = query => document.querySelector(query);
  const all = query => [...document.querySelectorAll(query)];
  const box = element => element.getBoundingClientRect();`;

class Page {
  constructor(window) {
    this.window = window;
  }

  // Loads a URL or a file afresh, even if it differs only after its `#`.
  async load(address) {
    await this.window.navigate('about:blank');
    await this.window.navigate(/^\w+:/.test(address) ? address : pathToFileURL(address).href);
  }

  // Runs a function in the page.  Its arguments and its result travel as JSON.
  run(action, ...args) {
    return this.window.evaluate(`(() => { ${IN_PAGE} return (${action})(...${JSON.stringify(args)}); })()`);
  }

  // Waits until a function gives something true in the page, and returns that.
  until(condition, ...args) {
    return poll(`${condition} with ${JSON.stringify(args)}`, () => this.run(condition, ...args));
  }

  // A page hears of its new size just before it is next drawn.
  async resize(width, height) {
    await this.window.resize(width, height);
    await this.until((...size) => innerWidth === size[0] && innerHeight === size[1], width, height);
    await this.run(() => new Promise(resolve => requestAnimationFrame(() => resolve())));
  }

  // Clicks with the mouse on a part of the element that nothing covers, and says
  // whether there was one.
  async tryClick(query) {
    const point = await this.run(wanted => {
      const element = one(wanted);
      if (!element) return null;
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { left, top, width, height } = box(element);
      return [0.5, 0.15].map(part => [Math.round(left + width * part), Math.round(top + height / 2)])
        .find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    }, query);
    if (point) await this.window.click(...point);
    return Boolean(point);
  }

  click(query) {
    return poll(`a place to click on ${query}`, () => this.tryClick(query));
  }

  // Each key is a character, or a name in KEYS.
  async press(...keys) {
    for (const key of keys) await this.window.press(key);
  }

  type(text) {
    return this.press(...text);
  }

  async screenshot(file) {
    fs.writeFileSync(file, await this.window.screenshot(), 'base64');
  }

  // Only Chromium can change between `light` and `dark`.
  prefer(scheme) {
    return this.window.devtools('Emulation.setEmulatedMedia',
      { features: [{ name: 'prefers-color-scheme', value: scheme }] });
  }

  close() {
    return this.window.close();
  }
}

const ENGINES = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

// Starts a browser, which can `open` any number of pages, and must `quit`.
async function launch(engine) {
  const programs = new Programs();
  const openWindow = await ENGINES[engine](programs);
  return {
    async open(width, height) {
      const page = new Page(await openWindow());
      await page.resize(width, height);
      return page;
    },
    quit: () => programs.end(),
  };
}

// As a program, this prints the value of an expression: see browser.bash.
async function main(file, width, expression, scheme) {
  const browser = await launch('chromium');
  const page = await browser.open(Number(width), 800);
  await page.prefer(scheme);
  await page.load(file);
  console.log(await page.run(text => String(window.eval(text)), expression));
  browser.quit();
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
if (require.main === module) main(...process.argv.slice(2));
module.exports = { launch, poll };
