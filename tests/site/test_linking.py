"""The server's own compacting and linking of the browser's modules, held to esbuild and Node."""

import json
import subprocess
from pathlib import Path

import pytest

from spider_race.server.web.pages import WEB_CLIENT
from spider_race.server.web.site.javascript import Code
from spider_race.server.web.site.modules import link, read_module

ROOT = Path(__file__).parents[2]
AWKWARD = r"""
const a = `x  y ${b ? `p  q, ${{ c }.c}  r` : "a  // b"} z /* k */ ${/a  }/.test(b)}`;
const f = (s) => /a  [/"]b/g.test(s) && s.length / 2 / a++ / 3;
class A {
  #x = 1
  static b = 2
  f() { return #x in this }
  g() { return /'  '/ instanceof RegExp }
}
let n = a - -b + +c, m = 1 .toFixed() /* one
two */ n++
function h() { return
  1 }
console.log(f, A, n, m, h, "12", '\'  "');
"""
NORMALISE = """
  const { transformSync } = require("esbuild");
  const sources = JSON.parse(require("fs").readFileSync(0, "utf8"));
  const options = { minifyWhitespace: true, legalComments: "none" };
  console.log(JSON.stringify(sources.map((source) => transformSync(source, options).code)));
"""


def node(script, given=""):
    command = ["node", "--input-type=commonjs", "-e", script]
    return subprocess.check_output(command, input=given, text=True, cwd=ROOT)


def compact(source):
    code = Code(source)
    return code.restore(code.text)


def linked(**sources):
    modules = {f"{name}.js": read_module(f"{name}.js", text) for name, text in sources.items()}
    return link(["main.js"], modules)


def test_compacting_changes_no_program():
    sources = [AWKWARD, *(path.read_text() for path in WEB_CLIENT.rglob("*.js"))]
    compacted = list(map(compact, sources))
    assert len("".join(compacted)) < 0.8 * len("".join(sources))
    before, after = (json.loads(node(NORMALISE, json.dumps(each))) for each in (sources, compacted))
    for was, now in zip(before, after, strict=True):
        assert now.replace("/* @__PURE__ */", "") == was.replace("/* @__PURE__ */", "")


def test_linked_modules_run_once_each_and_in_order():
    main, later = linked(
        main="""import { one as uno, Two } from "./a.js";
            import { three } from "./b.js";
            console.log(uno, new Two().n, three(), 'import { x } from "./y.js"');
            const later = () => import("./c.js");""",
        a='console.log("a"); export const one = 1; export class Two { n = 2 }',
        b='import { one } from "./a.js"; const sum = () => one + 2; export { sum as three };',
        c='import { one } from "./a.js"; import { d } from "./d.js"; export async function c() {}',
        d="export const d = 4;",
    )
    loader = read_module("loader.js", (WEB_CLIENT / "loader.js").read_text()).function
    printed = node(f"globalThis.self = globalThis; {main}({loader})().start(linkedModules)")
    assert printed == 'a\n1 2 3 import { x } from "./y.js"\n'
    assert list(later) == ["c.js"]
    assert '"d.js":' in later["c.js"]
    assert '"a.js":' not in later["c.js"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("export let count = 0;", "not `export let count"),
        ("export default 1;", "not `export default"),
        ('import * as all from "./a.js";', "only named imports"),
        ('import a from "./a.js";', "only named imports"),
        ("const page = import(name);", "only named imports"),
        ('export { a } from "./a.js";', "only named imports"),
        ('import { a } from "./a.js";', "each other: main.js > a.js > main.js"),
        ('import { b } from "./gone.js";', "no such module: main.js > gone.js"),
        ('\nconst a = "open;', "on line 2 is never closed"),
    ],
)
def test_what_cannot_be_linked_exactly_is_refused(source, complaint):
    with pytest.raises(ValueError, match=complaint):
        linked(main=source, a='import { main } from "./main.js"; export const a = 1;')
