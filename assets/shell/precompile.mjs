// usage: node precompile.mjs PYODIDE_DIR ARCHIVE...
// Replaces each .py in the archives with bytecode that has no docstrings.
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// A fixed hash seed makes the bytecode the same at every build.
const pyodide = await loadPyodide({ indexURL: folder + sep, env: { PYTHONHASHSEED: "0" } });

const compile = pyodide.runPython(`
import importlib.util, marshal, zipfile

def compile_archive():
    with zipfile.ZipFile("/tmp/in.zip") as sources, zipfile.ZipFile("/tmp/out.zip", "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
                name, data = name + "c", unchecked + marshal.dumps(code)
            compiled.writestr(name, data)

compile_archive
`);

for (const archive of archives) {
  pyodide.FS.writeFile("/tmp/in.zip", readFileSync(archive));
  compile();
  writeFileSync(archive, pyodide.FS.readFile("/tmp/out.zip"));
}
