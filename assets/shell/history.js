// Flet can only push a route. Hints in a route let the app keep Back sensible (ui/kit/navigation.py):
//   ?replace  takes the place of the current history entry;
//   ?back     steps back if that is where the browser came from, and otherwise replaces;
//   ?top      leaves nothing but the door beneath it;
//   ?first    is ?top where nothing of the app's lies beneath, and otherwise ?back.
{
  const DOOR = "play";
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const depth = () => history.state?.depth ?? 0;
  const door = () => here(flet.pyodide ? `${location.pathname}${location.search}#/${DOOR}` : DOOR);
  // While the browser steps back for ?top, which Flutter must not hear of: what is to be done once it has.
  let afterwards = null;

  function add(state, url) {
    const from = location.href.replace(/^([^#]*\/)$/, flet.pyodide ? "$1#/" : "$1");
    push({ ...state, from, depth: depth() + 1 }, "", url);
  }

  function overDoor(state, target) {
    if (depth() === 1 && history.state.from === door() && target !== door()) {
      history.replaceState(state, "", target);
    } else if (depth()) {
      afterwards = [() => overDoor(state, target)];
      history.go(-depth());
    } else {
      history.replaceState(history.state, "", door());
      if (target !== door()) add(state, target);
    }
  }

  function follow(state, url, replacing) {
    if (afterwards) return void afterwards.push(() => follow(state, url, replacing));
    const [, route, hint] = String(url).match(/^(.*?)(?:[?&](replace|back|top|first))?$/);
    const target = new URL(route, location.href).href;
    if (hint === "top" || (hint === "first" && !depth())) overDoor(state, target);
    else if (["back", "first"].includes(hint) && history.state?.from === target) history.back();
    // After a reload a served page pushes the address that it is at, which would cost a Back that does nothing.
    else if (hint || replacing || target === location.href) replace({ ...state, from: history.state?.from, depth: depth() }, "", target);
    else add(state, target);
  }

  history.pushState = (state, title, url) => follow(state, url, false);
  history.replaceState = (state, title, url) => follow(state, url ?? location.href, true);
  addEventListener("popstate", (event) => {
    if (!afterwards) return;
    event.stopImmediatePropagation();
    const waiting = afterwards;
    afterwards = null;
    waiting.forEach((step) => step());
  }, true);
}
