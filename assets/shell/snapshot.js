// Draws the picture of the table that the app saved with the running match (ui/snapshot.py).

// The data in a slot (storage/slots.py) and its count, or null if it is not whole.
function unpackSlot(buffer) {
  if (buffer.byteLength < 16) return null;
  const [mark, count, length, checksum] = [0, 4, 8, 12].map((at) => new DataView(buffer).getUint32(at, true));
  const data = new Uint8Array(buffer).subarray(16, 16 + length);
  let crc = ~count;
  for (let at = 0; at < data.length; at++) {
    crc ^= data[at];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xEDB88320 : 0);
  }
  return mark === 0x474E4152 && data.length === length && ~crc >>> 0 === checksum ? { count, data } : null;
}

async function readDocument(folder, name) {
  const slots = await Promise.all([".a", ".b"].map(async (side) => {
    const file = await (await folder.getFileHandle(name + side)).getFile();
    return unpackSlot(await file.arrayBuffer());
  }));
  const [latest] = slots.filter(Boolean).sort((one, other) => other.count - one.count);
  return JSON.parse(new TextDecoder().decode(latest.data)).scorekeeper[1];
}

async function readSnapshot() {
  try {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("court-piece");
    const { running } = await readDocument(folder, "home");
    const atTable = ["", "#/", `#/match/${running}`].includes(location.hash.split("?")[0]);
    return atTable ? (await readDocument(folder, `match-${running}`)).snapshot : null;
  } catch {
    return null; // No match yet, or damage, which the app will report.
  }
}

function drawSnapshot({ size: [width, height], rtl, colours, tiles }) {
  const colour = (name) => colours[name]?.[+dark] ?? name;
  const add = (parent, style) => {
    const node = parent.appendChild(document.createElement("div"));
    Object.assign(node.style, style);
    return node;
  };
  const scale = Math.min(1, innerWidth / width, innerHeight / height);
  const picture = add($("cover"), {
    position: "absolute", left: `${(innerWidth - width * scale) / 2}px`, top: 0,
    transform: `scale(${scale})`, transformOrigin: "0 0", lineHeight: 1.2, overflowWrap: "anywhere",
  });
  picture.id = "snapshot";
  picture.dir = rtl ? "rtl" : "ltr";
  for (const [key, [x, y, w, h], labels, fill, edge, edgeWidth, radius, align, faded] of tiles) {
    const tile = add(picture, {
      position: "absolute", left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px`,
      boxSizing: "border-box", padding: labels.length && fill ? "0 4px" : 0, borderRadius: `${radius}px`,
      background: colour(fill) ?? "", border: edge ? `${edgeWidth}px solid ${colour(edge)}` : "",
      display: "flex", flexDirection: align === "row" ? "row" : "column", justifyContent: "center",
      alignItems: align === "start" ? "flex-start" : "center", textAlign: align === "start" ? "start" : "center",
      columnGap: align === "row" ? `${labels[0][1] * 0.4}px` : 0, opacity: faded ? 0.25 : 1,
    });
    tile.dataset.tile = key;
    for (const [text, size, ink, bold] of labels) {
      const label = add(tile, { fontSize: `${size}px`, color: colour(ink), fontWeight: bold ? 700 : 400 });
      label.style.whiteSpace = "pre-wrap";
      label.setAttribute("elementtiming", "first"); // when it was painted, for the benchmark
      label.textContent = text;
    }
  }
  $("splash").hidden = true;
}

// This script comes first in the page, so that the disk is at work while the rest runs.
const firstReading = readSnapshot();
