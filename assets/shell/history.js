// Flet can only push a route. Two hints in a route let the app keep Back sensible:
//   ?replace  takes the place of the current history entry;
//   ?back     steps back if that is where the browser came from, and otherwise replaces.
{
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  history.replaceState = (state, title, url) => replace({ ...state, from: history.state?.from }, title, url);
  history.pushState = (state, title, url) => {
    const [, route, hint] = String(url).match(/^(.*?)(?:[?&](replace|back))?$/);
    const target = new URL(route, location.href).href;
    if (hint === "back" && history.state?.from === target) history.back();
    else if (hint) history.replaceState(state, title, target);
    else push({ ...state, from: location.href.replace(/^([^#]*\/)$/, flet.pyodide ? "$1#/" : "$1") }, title, target);
  };
}
