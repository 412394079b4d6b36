import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import vm from "node:vm";

const source = ["sealed.js", "envelope.js"].map((name) => readFileSync(`shell/${name}`, "utf8")).join("\n");
const read = vm.runInNewContext(`${source.replace("/* most inflated */ null", 2 ** 18)}\nreadEnvelope`, { atob, Blob, DecompressionStream });
const CODE = "1.i1bKTSxJzlDSUTDQUYiO1VHIK83JiQUA..47822c25";

test("a link reads the same with a space or an unseen mark in it", async () => {
  for (const gap of [" ", "\u200b", "\u200e"]) {
    assert.equal((await read(CODE.slice(0, 20) + encodeURI(gap) + CODE.slice(20))).code, CODE);
  }
});

test("a link that is cut off says so, whatever follows it", async () => {
  for (const after of ["", ")", encodeURI("…")]) {
    for (let end = 0; end < CODE.length; end++) assert.equal(await read(CODE.slice(0, end) + after).catch(String), "cut off");
  }
});
