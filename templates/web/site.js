// Comforts only: every page works without this script.

const all = (selector) => [...document.querySelectorAll(selector)];

function markCurrent(links, current) {
  for (const link of links) link.setAttribute('aria-current', String(link === current));
}

function setUpSlider(slider) {
  const stops = all('#stops a');
  const views = all('#views a');
  const map = document.querySelector('#map');
  const steps = [[document.querySelector('[rel=prev]'), -1], [document.querySelector('[rel=next]'), 1]];
  const stop = (offset = 0) => stops[slider.valueAsNumber + offset];
  let view = views.find((link) => `#${link.dataset.view}` === location.hash) ?? views[0];
  let pause;

  function showControls() {
    document.querySelector('#turn-title').textContent = stop().title;
    slider.setAttribute('aria-valuetext', stop().title);
    for (const [link, offset] of steps) {
      if (stop(offset)) link.href = stop(offset).href;
      else link.removeAttribute('href');
    }
  }

  function showMap() {
    if (!map) return;
    for (const link of views) link.href = `map-${stop().dataset.turn}-${link.dataset.view}.svg`;
    markCurrent(views, view);
    map.href = view.href;
    Object.assign(map.firstElementChild, { src: view.href, alt: view.textContent });
  }

  async function showReport(mayLeave) {
    const wanted = stop();
    const address = wanted.href + (view && view !== views[0] ? `#${view.dataset.view}` : '');
    try {
      const response = await fetch(wanted.href);
      const page = new DOMParser().parseFromString(await response.text(), 'text/html');
      if (wanted !== stop()) return;
      for (const part of ['#report', '.languages']) {
        document.querySelector(part).replaceChildren(...page.querySelector(part).childNodes);
      }
      document.title = page.title;
      history.replaceState(null, '', address);
    } catch {
      // A page opened from a disk may not fetch another, so it goes there instead, once the slider is let go.
      if (!mayLeave) return;
      sessionStorage.setItem('was-sliding', 'yes');
      location.replace(address);
    }
  }

  function move(mayLeave) {
    showControls();
    clearTimeout(pause);
    pause = setTimeout(() => {
      showMap();
      showReport(mayLeave);
    }, 60);
  }

  slider.addEventListener('input', () => move(false));
  slider.addEventListener('change', () => move(true));
  for (const [link, offset] of steps) {
    onPlainClick(link, () => {
      slider.valueAsNumber += offset;
      move(true);
    });
  }
  for (const link of views) {
    onPlainClick(link, () => {
      view = link;
      showMap();
    });
  }
  slider.hidden = false;
  document.querySelector('#stops').hidden = true;
  if (sessionStorage.getItem('was-sliding')) slider.focus();
  sessionStorage.removeItem('was-sliding');
  showControls();
  showMap();
}

/** Leaves "open in a new tab" alone. */
function onPlainClick(link, act) {
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  });
}

/** The frame grows to its letter, so that a phone has one thing to scroll. The letter's mail link leads to the board. */
function fitLetter(frame) {
  const fit = () => {
    const letter = frame.contentDocument;
    if (!letter?.body?.firstElementChild) return;
    frame.style.height = `${Math.ceil(letter.documentElement.getBoundingClientRect().height) + 2}px`;
    for (const link of letter.querySelectorAll('a[href^="mailto:"]')) {
      link.onclick = (event) => {
        event.preventDefault();
        document.querySelector('#to-board')?.click();
      };
    }
  };
  frame.addEventListener('load', fit);
  addEventListener('resize', fit);
  fit();
}

/** The answer takes a moment, in which a second click would start a second game. */
function showWaiting(form) {
  const say = (text) => {
    form.querySelector('output').textContent = text;
    form.classList.toggle('is-busy', text !== '');
  };
  form.addEventListener('submit', (event) => {
    if (form.classList.contains('is-busy')) event.preventDefault();
    say(form.dataset.busy);
  });
  addEventListener('pageshow', () => say(''));
}

/** Back to the answer to a form is a page of the browser's own, which asks to send it again. This leads to the desk instead. */
function forgetFormOnLeaving() {
  const forget = () => history.replaceState(null, '', location.pathname + location.search);
  addEventListener('submit', forget);
  addEventListener('click', ({ target }) => target.closest('a[href]') && forget());
}

function showLocalTime(time) {
  const form = { weekday: 'short', day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23', timeZoneName: 'short' };
  time.title = time.textContent;
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, form);
}

all('#slider').forEach(setUpSlider);
all('#letter').forEach(fitLetter);
all('form[data-busy]').forEach(showWaiting);
all('time').forEach(showLocalTime);
if (location.hash === '#outcome') forgetFormOnLeaving();
// What is confirmed must be what was previewed.
document.querySelector('#command')?.addEventListener('input', () => document.querySelector('#confirm')?.parentElement.remove());
