function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function render({ model, el }) {
  const root = element("div", "hsd-labelling mathjax_ignore tex2jax_ignore");
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take the keys as its own
  let keys = {};
  let waiting = false;

  function button(key, action, choice, ...content) {
    const node = element("button", `hsd-${action}`);
    node.append(element("kbd", "", key), ...content);
    node.onclick = keys[key] = () => {
      const page = model.get("page");
      root.focus();
      if (waiting || (page.text === null && action !== "undo")) return;
      waiting = true;
      model.send({ action, choice, turn: page.turn });
    };
    return node;
  }

  function draw() {
    const page = model.get("page");
    [keys, waiting] = [{}, false];
    const choices = page.labels.map(([name, definition, count], place) =>
      button(
        "1234567890abcdefghij"[place] ?? "", "label", place,
        element("b", "", name), element("small", "", count), element("span", "", definition),
      ),
    );
    const side = element("div", "hsd-choices");
    side.append(...choices);
    const footer = element("div", "hsd-footer");
    footer.append(
      button("s", "skip", page.labels.length, "skip"),
      button("u", "undo", null, "undo"),
      element("span", "hsd-status", page.status),
    );
    const text = element("div", "hsd-text", page.text ?? "Every text has been asked about.");
    text.dir = "auto";
    root.replaceChildren(text, side, footer);
  }

  root.onkeydown = (event) => {
    const act = keys[event.key.toLowerCase()];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) act();
  };
  model.on("change:page", draw);
  draw();
  el.append(root);
}

export default { render };
