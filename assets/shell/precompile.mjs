// usage: node precompile.mjs PYODIDE_DIR ARCHIVE...
// Replaces each .py in the archives with bytecode that has no docstrings.
// Where they hold the app, it is imported too, to keep its dataclasses' code (hosting/device/dataclass_code.py).
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// A fixed hash seed makes the bytecode the same at every build. Tracebacks keep their lines but not their columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: folder + sep, env });
pyodide.registerJsModule("flet_js", {});

const inside = (archive) => "/tmp/" + basename(archive); // Pyodide's files, in memory
for (const archive of archives) pyodide.FS.writeFile(inside(archive), readFileSync(archive));

pyodide.runPython(`
import glob, importlib.util, marshal, os, sys, zipfile

for archive in sorted(glob.glob("/tmp/*.zip")):
    with zipfile.ZipFile(archive) as sources, zipfile.ZipFile("/tmp/out", "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
                name, data = name + "c", unchecked + marshal.dumps(code)
            compiled.writestr(name, data)
    os.replace("/tmp/out", archive)

sys.path[:0] = ["/tmp/app.zip", "/tmp/libraries.zip"]
if importlib.util.find_spec("scorekeeper"):
    from scorekeeper.hosting.device import dataclass_code
    dataclass_code.reuse()
    from scorekeeper.hosting.device.in_browser import import_first_screen
    import_first_screen(playing=True)
    with zipfile.ZipFile("/tmp/app.zip", "a") as app:
        app.writestr("scorekeeper/hosting/device/dataclass_code.bin", dataclass_code.kept())
`);

for (const archive of archives) writeFileSync(archive, pyodide.FS.readFile(inside(archive)));
