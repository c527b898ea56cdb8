const KEYS = "1234567890abcdefghijklmnopqrtvwxyz"; // without s and u
const DOUBLE_CLICK = 500; // milliseconds for which an answered text stays, and takes no other answer
const PATIENCE = 5000; // without a reply for so long, the kernel counts as gone
const PING = { reading: 400, idle: 1500, lost: 10000 };
const DISCONNECTED =
  "Disconnected: the kernel was restarted, or is busy. Your earlier answers are saved. " +
  "Wait for any running cell, or choose Run > Run All Cells to carry on.";

function element(tag, name, ...content) {
  const node = document.createElement(tag);
  if (name) node.className = `hsd-${name}`;
  node.append(...content); // a string becomes text, never HTML
  return node;
}

/** A box of fixed size, which says so when it has more below. */
function scrolling(content) {
  const more = element("div", "more", "▼ scroll for more");
  const check = () => {
    more.hidden = content.scrollTop + content.clientHeight >= content.scrollHeight - 4;
  };
  content.onscroll = check;
  new ResizeObserver(check).observe(content);
  new MutationObserver(check).observe(content, { childList: true });
  return element("div", "box", content, more);
}

/** Sends messages, pings while `root` is in view, and reports replies and silence. */
function connect(model, root, onReply, onSilence) {
  let [unanswered, nextPing] = [null, 0];
  function send(message) {
    unanswered ??= Date.now();
    nextPing = Date.now() + PING.lost;
    try {
      model.send(message);
    } catch {
      onSilence(); // the connection is known to be closed
    }
  }
  function receive(reply) {
    unanswered = null;
    nextPing = Date.now() + (reply.reading ? PING.reading : PING.idle);
    onReply(reply);
  }
  const timer = setInterval(() => {
    if (unanswered && Date.now() - unanswered > PATIENCE) onSilence();
    if (!document.hidden && root.offsetParent && Date.now() > nextPing) send({ action: "ping" });
  }, 100);
  model.on("msg:custom", receive);
  return { send, close: () => clearInterval(timer) };
}

function render({ model, el }) {
  const [tabs, about, text, choices, rows, actions, status, problem] = (
    "tabs about text choices rows actions status problem".split(" ")
  ).map((name) => element("div", name));
  const search = Object.assign(element("input", "search"), { placeholder: "Search" });
  const question = element("div", "question", about, scrolling(text), scrolling(choices));
  const list = element("div", "list", search, scrolling(rows));
  const footer = element("div", "footer", actions, status);
  const main = element("div", "main", question, list, problem);
  const root = element("div", "labelling", tabs, main, footer);
  root.classList.add("mathjax_ignore", "tex2jax_ignore");
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take the keys as its own
  [root.tabIndex, text.dir, problem.role] = [0, "auto", "alert"];

  let page, keys, ticked;
  let [awaitingReply, holding, connected, notSaved] = [false, false, true, false];
  const kernel = connect(model, root, onReply, onSilence);

  function onReply(reply) {
    if (reply.action !== "ping") [awaitingReply, notSaved] = [false, Boolean(reply.problem)];
    if (reply.problem || !notSaved) problem.textContent = reply.problem;
    if (!connected) awaitingReply = false;
    connected = true;
    root.classList.remove("hsd-disconnected");
    if (reply.action !== "ping") draw();
  }

  function onSilence() {
    [connected, notSaved] = [false, false];
    if (problem.textContent !== DISCONNECTED) problem.textContent = DISCONNECTED;
    root.classList.add("hsd-disconnected");
  }

  function act(message, pressed) {
    if (awaitingReply || holding || !connected) return;
    awaitingReply = holding = true;
    pressed.ariaPressed = "true";
    root.ariaBusy = "true";
    setTimeout(() => {
      holding = false;
      draw();
    }, DOUBLE_CLICK);
    kernel.send({ ...message, turn: page.turn });
  }

  function button(name, key, onPress, ...content) {
    const node = element("button", name, ...(key ? [element("kbd", "", key)] : []), ...content);
    // Focus must not scroll the page, or another button would come to lie under the pointer.
    node.onmousedown = (event) => event.preventDefault();
    node.onclick = () => {
      root.focus({ preventScroll: true });
      onPress(node);
    };
    if (key) keys[key.toLowerCase()] = node;
    return node;
  }

  function choose(place, node) {
    if (page.text === null) return;
    if (!page.multi) return act({ action: "label", places: [place] }, node);
    if (awaitingReply || holding || !connected) return;
    if (!ticked.delete(place)) ticked.add(place);
    node.ariaPressed = ticked.has(place);
    keys.enter.lastChild.textContent = saveWords();
  }

  const saveWords = () => (ticked.size ? `save ${ticked.size} ticked` : "no rule broken");
  const showTab = (tab) => kernel.send({ action: "tab", tab, search: search.value });

  function drawTabs() {
    const tab = ([name, count]) => {
      const open = () => {
        search.value = "";
        showTab(name);
      };
      const node = button("tab", "", open, count === null ? name : `${name} (${count})`);
      node.ariaPressed = name === page.tab;
      return node;
    };
    tabs.replaceChildren(...page.tabs.map(tab));
  }

  function drawQuestion() {
    const choice = ([name, definition, count], place) => {
      const node = button("label", KEYS[place], (own) => choose(place, own));
      node.append(element("small", "", count), element("b", "", name));
      node.append(element("span", "", definition));
      node.title = `${name}: ${definition}`;
      node.ariaPressed = ticked.has(place);
      return node;
    };
    const top = choices.scrollTop;
    choices.replaceChildren(...page.labels.map(choice));
    choices.classList.toggle("hsd-many", page.labels.length > 6);
    choices.scrollTop = top;
    about.textContent = about.title = page.about;
    const words = page.text ?? "Every text has been asked about.";
    if (text.textContent !== words) [text.textContent, text.scrollTop] = [words, 0];
  }

  function drawList() {
    const row = ([place, excerpt], number) => {
      const open = (node) => act({ action: "open", place: number }, node);
      return button("row", "", open, element("small", "", place), element("bdi", "", excerpt));
    };
    const rest = page.unlisted ? `${page.unlisted} more. Search to find one.` : "";
    rows.replaceChildren(...page.rows.map(row), page.rows.length ? rest : "Nothing here.");
  }

  function drawActions() {
    const action = (name, key, words, more = () => ({})) =>
      button(name, key, (node) => act({ action: name, ...more() }, node), words);
    const shown = [];
    if (page.multi && page.text !== null)
      shown.push(action("save", "Enter", saveWords(), () => ({ places: [...ticked] })));
    if (page.tab === "Label") {
      shown.push(action("skip", "s", "skip"), action("undo", "u", "undo"));
    } else if (page.text !== null) {
      shown.push(button("back", "Escape", () => showTab(page.tab), "back"));
    } else if (page.tab === "Skipped" && page.rows.length) {
      shown.push(action("again", "", "ask them all again"));
    }
    actions.replaceChildren(...shown);
  }

  function draw() {
    if (awaitingReply || holding) return;
    const latest = model.get("page");
    if (latest.turn !== page?.turn) ticked = new Set(latest.ticked);
    [page, keys, root.ariaBusy] = [latest, {}, "false"];
    question.hidden = page.tab !== "Label" && page.text === null;
    list.hidden = !question.hidden;
    root.style.setProperty("--labels", page.labels.length);
    drawTabs();
    question.hidden ? drawList() : drawQuestion();
    drawActions();
    status.textContent = page.status;
  }

  search.oninput = () => showTab(page.tab);
  root.onkeydown = (event) => {
    const node = keys[event.key.toLowerCase()];
    const onButton = event.target.tagName === "BUTTON";
    const otherEnter = event.key === "Enter" && (event.shiftKey || onButton);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!node || event.target === search || otherEnter || modified) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) node.click();
  };
  model.on("change:page", draw);
  draw();
  el.append(root);
  return kernel.close;
}

export default { render };
