"""Links ES modules into a few scripts, which web_client/loader.js runs.

Each module becomes a function that is given `$need` and `$load`, in place of `import` and
`import()`, and returns its exports. That is exact for named imports and exports of constants
with no cycle among them. Anything else is refused.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from spider_race.server.web.site.javascript import Code

_START: Final = r"(?<![\w$.])"
_IMPORT: Final = re.compile(
    _START + r'import(?:\{([^}]*)\}from| ([\w$]+) from)("\d+")(\s*with\{type:"\d+"\})?'
)
_LATE_IMPORT: Final = re.compile(_START + r'import\(("\d+")\)')
_DECLARATION: Final = re.compile(
    _START + r"export ((?:const|class|(?:async )?function\*?) ?([\w$]+))"
)
_EXPORT_LIST: Final = re.compile(_START + r"export\{([^}]*)\}(?!from)")
_LEFT_OVER: Final = re.compile(_START + r"(?:import|export)(?![\w$:]).{0,40}")


class Module(NamedTuple):
    function: str
    needs: list[str]
    """The modules that it imports at once, by their paths from web_client/."""
    loads: list[str]
    """Those that it fetches later, with `import()`."""


def read_module(name: str, source: str) -> Module:
    if name.endswith(".json"):
        data = json.dumps(json.loads(source), separators=(",", ":"))
        return Module(f"()=>({{default:{data}}})", [], [])
    code = Code(source)
    needs: list[str] = []
    loads: list[str] = []
    exports: list[str] = []

    def resolve(marker: str, among: list[str]) -> str:
        relative = code.restore(marker)[1:-1]
        among.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), relative)))
        return code.mark(json.dumps(among[-1]))

    def at_once(found: re.Match[str]) -> str:
        names, default, marker, is_json = found.groups()
        if default and not is_json:
            return found[0]
        names = f"default:{default}" if default else names.replace(" as ", ":").rstrip(",")
        return f"const{{{names}}}=$need({resolve(marker, needs)})"

    def declared(found: re.Match[str]) -> str:
        exports.append(found[2])
        return found[1]

    def listed(found: re.Match[str]) -> str:
        pairs = (entry.split(" as ") for entry in found[1].split(",") if entry)
        exports.extend(":".join(reversed(pair)) for pair in pairs)
        return ""

    text = _IMPORT.sub(at_once, code.text)
    text = _LATE_IMPORT.sub(lambda found: f"$load({resolve(found[1], loads)})", text)
    text = _EXPORT_LIST.sub(listed, _DECLARATION.sub(declared, text))
    if left := _LEFT_OVER.search(text):
        raise ValueError(f"only named imports and exports link, not `{code.restore(left[0])}`")
    body = code.restore(text)
    return Module(f"($need,$load)=>{{{body}\nreturn{{{','.join(exports)}}}}}", needs, loads)


def needed_by(entries: Iterable[str], modules: Mapping[str, Module]) -> list[str]:
    """Some modules, and all that they import at once."""
    found: list[str] = []

    def visit(name: str, importers: list[str]) -> None:
        chain = [*importers, name]
        if name in importers:
            raise ValueError(f"These modules import each other: {' > '.join(chain)}")
        if name not in modules:
            raise ValueError(f"There is no such module: {' > '.join(chain)}")
        if name not in found:
            for need in modules[name].needs:
                visit(need, chain)
            found.append(name)

    for entry in entries:
        visit(entry, [])
    return found


def link(first: Iterable[str], modules: Mapping[str, Module]) -> tuple[str, dict[str, str]]:
    """The script that holds the `first` modules, and one for each other that `import()` names.

    A later script holds all that its module needs beyond the first, so it is one request. A module
    that two of them hold still runs only once.
    """
    held = needed_by(first, modules)
    later: dict[str, list[str]] = {}
    importers = list(held)
    for importer in importers:
        for entry in modules[importer].loads:
            if entry not in held and entry not in later:
                later[entry] = [name for name in needed_by([entry], modules) if name not in held]
                importers += later[entry]

    def script(names: list[str]) -> str:
        functions = ",\n".join(f'"{name}":{modules[name].function}' for name in names)
        return f'"use strict";Object.assign(self.linkedModules??={{}},{{\n{functions}}});\n'

    return script(held), {entry: script(names) for entry, names in later.items()}
