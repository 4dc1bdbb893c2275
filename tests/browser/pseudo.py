"""A pseudo-language, English in Greek letters, in which a word from anywhere else stands out.

It is served as Greek, so that dates and units from `Intl` are in those letters too. Its words are
wider than the English, as most translations' are.
"""

import re
import string

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

LANGUAGE = "el"
GREEK = "αβςδεφγηιξκλμνοπθρστυϋωχψζ" + "ΑΒΆΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΫΩΧΨΖ"
# Each message is between these two, which take no room.
START, END = "\u2063", "\u2064"
TEXTS = """() => {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *")) {
    if (element.closest("kbd, code, .card, .name-tag")) continue;
    for (const { name, value } of element.attributes)
      if (/^(aria-(label|.*description|valuetext)|title|placeholder|alt)$/.test(name))
        texts.push(value);
    if (element.matches("option[lang]")) continue;
    const own = [...element.childNodes].map((node) => node.data ?? "|");
    texts.push(own.join(""));
    for (const part of ["::before", "::after"])
      texts.push(/^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
  }
  return [...new Set(texts)];
}"""
# Addresses, codes and hashes, the product's name, and English's name in the list of languages.
NOT_WORDS = re.compile(
    r"https?://\S+|#\w+|[\w-]*\d[\w-]*|\b[A-Z]{5}\b|\b[A-Z]{4}(?:-[A-Z]{4}){4}\b"
    r"|Spider Race|English"
)
GLUED = re.compile(rf"[^\W\d]{END} {START}?[^\W\d]")


class _Translator(Visitor):
    def visit_Message(self, node):
        self.generic_visit(node)
        start, end = (ast.Placeable(ast.StringLiteral(mark)) for mark in (START, END))
        node.value.elements = [start, *node.value.elements, end]

    def visit_TextElement(self, node):
        parts = re.split(r"(</?\w+>)", node.value)
        letters = str.maketrans(string.ascii_letters, GREEK)
        parts[::2] = (part.translate(letters) for part in parts[::2])
        node.value = "".join(parts)


def add_to(web_client):
    folder = web_client / "locales" / LANGUAGE
    folder.mkdir(exist_ok=True)
    for file in (web_client / "locales" / "en").iterdir():
        catalogue = parse(file.read_text(), with_spans=False)
        _Translator().visit(catalogue)
        (folder / file.name).write_text(serialize(catalogue))


def legible(text):
    return text.translate(str.maketrans(GREEK, string.ascii_letters, START + END))


def fault_in(text, users_text=()):
    """What is wrong with one text of a page in the pseudo-language, if anything."""
    for users in users_text:
        text = text.replace(users, "·")
    text = NOT_WORDS.sub("·", text)
    if word := re.search("[A-Za-z]{2,}", text):
        return f"{word[0]!r} is not from the catalogue"
    # A message may hold another, such as a name, but two side by side make a glued sentence.
    depth = 0
    for at, letter in enumerate(text):
        depth += (letter == START) - (letter == END)
        if letter == END and depth == 0 and GLUED.match(text, at - 1):
            return "glued from fragments"
    return None
