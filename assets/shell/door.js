// The front door of a first visit, in plain HTML, while the app downloads. It is laid out as ui/screens/door is, and
// tests/browser/test_door.py holds the two together. The last thing tapped is handed to ui/startup/plain_door.py.
const plainDoor = (() => {
  const DOUBLE_TAP_MS = 600;
  const KEY = "court-piece.wish";
  const SLIDERS = "M4 6h8M16 4v4M16 6h4M4 12h4M8 10v4M12 12h8M4 18h4M12 16v4M12 18h8";
  let wish = null;
  let chosen = null; // a language
  let lastTap = -Infinity;
  let handedOver = false;

  // A download that was cut off ends in a reload, which a wish outlives.
  function remember(way) {
    wish = way;
    try {
      if (way) sessionStorage.setItem(KEY, way);
      else sessionStorage.removeItem(KEY);
    } catch {
      // It then lasts as long as this page.
    }
  }

  function make(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children.filter(Boolean));
    return node;
  }

  function button(way, label, note, act = () => remember(way)) {
    const node = make("button", { className: way === wish ? "held" : "" },
      label && make("b", {}, label), note && make("small", {}, note));
    node.dataset.way = way;
    node.onclick = ({ timeStamp }) => {
      lastTap = timeStamp;
      if (handedOver) return;
      act();
      draw();
    };
    return node;
  }

  function felt() {
    const aces = [..."♣♦♠♥"].map((suit, n) => (
      make("div", { style: `rotate: ${18 * n - 27}deg` }, ...["A", suit, suit].map((sign) => make("span", {}, sign)))
    ));
    const settings = Object.assign(button("settings"), { ariaLabel: _("Settings") });
    settings.innerHTML = `<svg viewBox="0 0 24 24"><path d="${SLIDERS}"/></svg>`;
    return make("header", {},
      make("div", { id: "fan", ariaHidden: "true" }, ...aces),
      make("h1", {}, _("Court Piece")),
      make("p", { dir: "ltr" }, "Rang · रंग · رنگ"),
      make("p", {}, _("You play with real cards. This keeps the score and says who deals.")),
      browserFacts.installable && button("install", _("Install"), "", install),
      settings);
  }

  function advice() {
    const { downloads, iphone, installed } = browserFacts;
    if (!downloads) return [_("Open this in Safari or Chrome"), _("This browser may lose your matches")];
    if (iphone && !installed) return [_("Install the app first"), _("Tap Share, then Add to Home Screen")];
    return iphone && [_("Played in Safari before?"), _("Bring matches across")];
  }

  function ways() {
    const languages = Object.entries(LANGUAGES).map(([code, { name }]) => Object.assign(
      button(`language-${code}`, name, "", () => choose(code)), { lang: code, ariaPressed: code === language },
    ));
    const note = wish === "start" ? _("Starts as soon as the app is here") : `${_("Classic")} · ${_("no names needed")}`;
    const others = [["new-match", _("Names and rules")], ["more-than-four", _("More than four")], ["paste-link", _("Paste a link")]]
      .map(([way, label]) => Object.assign(button(way, label), { style: `--letters: ${label.length}` }));
    return make("nav", {},
      make("div", { dir: "ltr" }, ...languages),
      button("start", _("Start"), note),
      make("div", { id: "others" }, ...others),
      advice() && button("install-notice", ...advice()));
  }

  function choose(code) {
    const { words } = LANGUAGES[language];
    const said = Object.keys(words).find((text) => words[text] === $("status").textContent);
    speak((chosen = code));
    $("status").textContent = _(said) ?? "";
    try {
      localStorage.setItem("flutter.language", JSON.stringify(code));
    } catch {
      // The app is told as well.
    }
  }

  function draw() {
    const door = $("door");
    if (!door) return;
    const focused = document.activeElement?.dataset?.way;
    door.querySelectorAll("header, nav").forEach((part) => part.remove());
    door.prepend(felt(), ways());
    door.dir = LANGUAGES[language].rtl ? "rtl" : "ltr";
    door.classList.toggle("advised", Boolean(advice()));
    door.classList.toggle("installable", browserFacts.installable);
    door.querySelector(`[data-way="${focused}"]`)?.focus();

    const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    door.classList.toggle("large", scale > 1.3);
    const words = 140 * scale * (0.3 + 0.7 * scale);
    door.style.setProperty("--least", `${words + 56}px`);
    $("fan").hidden = true;
    const { offsetWidth: width, offsetHeight: height, style } = door.firstChild;
    const card = Math.min((height - words - 40) * 0.62, width * 0.3, 170);
    style.background = `radial-gradient(circle ${0.9 * Math.min(width, height)}px, #24794F, #124732)`;
    Object.assign($("fan"), { hidden: card < 44 }).style.fontSize = `${card}px`;
  }

  addEventListener("resize", draw);
  addEventListener("browserfacts", draw);
  onApp("running", lastRunning);

  return {
    show() {
      try {
        wish = sessionStorage.getItem(KEY);
      } catch {
        // Nothing was remembered.
      }
      $("splash").hidden = true;
      $("cover").append(make("main", { id: "door" }, make("footer", {}, $("progress"), $("status"))));
      draw();
    },

    // Resolves once the app shows what was wished for.
    async handOver() {
      // The second half of a double tap must not fall on the table.
      const calm = async () => {
        while (early.underFinger() || performance.now() - lastTap < DOUBLE_TAP_MS) await sleep(30);
      };
      if (!$("door")) return;
      await calm();
      handedOver = true;
      const asked = { way: wish, language: chosen };
      remember(null);
      if (!asked.way && !asked.language) return;
      await new Promise((done) => {
        onApp("entered", done);
        tellApp("door", asked);
      });
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      await calm();
    },
  };
})();

holdCover = () => early.handOver().then(plainDoor.handOver);
