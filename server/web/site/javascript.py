"""Drops the comments and spacing from JavaScript.

The minifiers that install everywhere without a compiler do not follow nested template literals,
and change the text in them. A test holds this one to esbuild, over every file that we serve.
"""

import re
from typing import Final

_NOTABLE: Final = re.compile(r"""["'`/{}]""")
_COMMENT: Final = re.compile(r"//.*|/\*[\s\S]*?\*/")
_STRING: Final = re.compile(r""""(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'""")
_PATTERN: Final = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/\w*")
_TEMPLATE_TEXT: Final = re.compile(r"[`}](?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)")
_ENDS_IN_A_VALUE: Final = re.compile(r"(?:[\w$)\]\"]|\+\+|--)$")
_ENDS_IN_A_KEYWORD: Final = re.compile(r"(?<![\w$.#])(?:return|case|else|await|typeof|void)$")
_MARKER: Final = re.compile(r'"(\d+)"')
# Stands after a template's `${`, so that a slash there is not read as a division.
_EXPRESSION_FOLLOWS: Final = "\0"

# A line break stays wherever it might end a statement that has no semicolon.
_NEEDLESS_BREAK: Final = re.compile(r"(?<=[{(\[,;:=?&|>])\n|\n(?=[})\],.;?:])")
_NEEDED_SPACE: Final = re.compile(r"[\w$] [\w$]|\+ \+|- -|\d \.|/ \"|\" [\w/]")


class Code:
    """Compact source, in whose `text` each literal is a numbered marker such as `"12"`.

    So `text` can be searched and rewritten with no fear of matching inside a string.
    """

    def __init__(self, source: str) -> None:
        self._literals: list[str] = []
        self.text = _tighten(self._mark_literals(source)).replace(_EXPRESSION_FOLLOWS, "")

    def mark(self, literal: str) -> str:
        self._literals.append(literal)
        return f'"{len(self._literals) - 1}"'

    def restore(self, text: str) -> str:
        return _MARKER.sub(lambda marker: self._literals[int(marker[1])], text)

    def _mark_literals(self, source: str) -> str:
        code, at = "", 0
        braces: list[str] = []  # Those that are open: "{", or a template's "${".
        while notable := _NOTABLE.search(source, at):
            code += source[at : notable.start()]
            at, sign = notable.start(), notable[0]
            if sign == "{":
                braces.append(sign)
            if comment := _COMMENT.match(source, at):
                code += "\n" if "\n" in comment[0] else " "
                at = comment.end()
            elif kind := _literal_kind(sign, code, braces):
                literal = kind.match(source, at)
                if not literal:
                    line = source.count("\n", 0, at) + 1
                    raise ValueError(f"the {sign} on line {line} is never closed")
                code += self.mark(literal[0])
                if literal[0].endswith("${"):
                    braces.append("${")
                    code += _EXPRESSION_FOLLOWS
                at = literal.end()
            else:
                code += sign
                at += 1
        return code + source[at:]


def _literal_kind(sign: str, before: str, braces: list[str]) -> re.Pattern[str] | None:
    """What starts at a sign, if it is a literal. A closing brace is taken off `braces`."""
    if sign in "\"'":
        return _STRING
    if sign == "`" or (sign == "}" and braces and braces.pop() == "${"):
        return _TEMPLATE_TEXT
    if sign == "/":
        last = before[-200:].rstrip()[-12:]
        divides = _ENDS_IN_A_VALUE.search(last) and not _ENDS_IN_A_KEYWORD.search(last)
        return None if divides else _PATTERN
    return None


def _tighten(code: str) -> str:
    lines = (" ".join(line.split()) for line in code.split("\n"))
    code = _NEEDLESS_BREAK.sub("", "\n".join(filter(None, lines)))
    return re.sub(
        " ", lambda space: " " if _NEEDED_SPACE.match(code, space.start() - 1) else "", code
    )
