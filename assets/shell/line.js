// The line to the app's Python (ui/kit/shell.py), for what Flet can't do or tell.
const line = { handlers: {}, waiting: [], send: null };

// What is told before the app is up waits for it.
function tellApp(kind, value = null, number = 0) {
  const message = JSON.stringify([kind, value, number]);
  if (line.send) line.send(message);
  else line.waiting.push(message);
}

// If the app asked, what the handler returns is the answer.
function onApp(kind, handler) {
  line.handlers[kind] = handler;
}

function openLine(send) {
  line.send = send;
  line.waiting.splice(0).forEach((message) => send(message));
}

async function hearApp(message) {
  const [kind, value, number] = JSON.parse(message);
  let answer = null;
  try {
    answer = await line.handlers[kind]?.(value);
  } finally {
    if (number) tellApp(kind, answer, number);
  }
}
