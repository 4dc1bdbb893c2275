"""Each language keeps to the English, and the English to the code."""

import re
from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from spider_race.server.web.pages import WEB_CLIENT

LOCALES = WEB_CLIENT / "locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir())
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


class Parts(Visitor):
    """What one message is made of."""

    def __init__(self, entry):
        self.variables, self.shown, self.references, self.variants = set(), set(), set(), set()
        self.tags = set()
        self._selecting = False
        self.visit(entry.value)

    def visit_SelectExpression(self, node):
        self._selecting = True
        self.visit(node.selector)
        self._selecting = False
        for variant in node.variants:
            if isinstance(variant.key, ast.Identifier):
                self.variants.add(variant.key.name)
            self.visit(variant.value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        if not self._selecting:
            self.shown.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")

    def visit_TextElement(self, node):
        self.tags.update(re.findall(r"</?\w+>", node.value))


def read(*sources):
    """Each message and term under its key."""
    entries = [entry for source in sources for entry in parse(source, with_spans=False).body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    named = [
        (f"{'-' * isinstance(entry, ast.Term)}{entry.id.name}", Parts(entry))
        for entry in entries
        if isinstance(entry, ast.Message | ast.Term)
    ]
    assert [key for key, times in Counter(key for key, _ in named).items() if times > 1] == []
    return dict(named)


def catalogue(language):
    return read(*(file.read_text() for file in (LOCALES / language).glob("*.ftl")))


def departures(language, translation, english):
    """A sentence for each way in which a translation cannot stand in for the English."""
    rules = Locale.parse(language, sep="-")
    forms = {"other", *rules.plural_form.tags, *rules.ordinal_form.tags}
    for key in sorted(english.keys() | translation.keys()):
        ours, theirs = english.get(key), translation.get(key)
        if theirs and (unknown := theirs.references - translation.keys()):
            yield f"{key} refers to {sorted(unknown)}"
        if key.startswith("-"):
            continue  # Terms are each language's own business.
        if not ours or not theirs:
            yield f"{key} is {'missing' if ours else 'not in the English'}"
            continue
        if unknown := theirs.variables - ours.variables:
            yield f"{key} is not given {sorted(unknown)}"
        if dropped := ours.shown - theirs.variables:
            yield f"{key} leaves out {sorted(dropped)}"
        if theirs.tags != ours.tags:
            yield f"{key} has other tags"
        if dropped := ours.variants - PLURAL_FORMS - theirs.variants:
            yield f"{key} has no variant for {sorted(dropped)}"
        if unknown := (theirs.variants & PLURAL_FORMS) - forms:
            yield f"{key} has a form that the language lacks: {sorted(unknown)}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_english_keys_placeholders_and_tags(language):
    found = list(departures(language, catalogue(language), catalogue("en")))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("translation", "complaint"),
    [
        ("", "won is missing"),
        ("won = <b>{ $name }</b>\nlost = 負け", "lost is not in the English"),
        ("won = <b>{ $name }</b>{ $nmae }", "won is not given ['nmae']"),
        ("won = <b>勝ち</b>", "won leaves out ['name']"),
        ("won = { $name }", "won has other tags"),
        ("won = <b>{ $name }</b>{ -brand }", "won refers to ['-brand']"),
        (
            "won = { $name ->\n [one] a\n *[other] <b>b</b>\n}",
            "won has a form that the language lacks: ['one']",
        ),
    ],
)
def test_a_wrong_translation_is_found(translation, complaint):
    english = read("won = <b>{ $name }</b> won")
    assert list(departures("ja", read(translation), english)) == [complaint]


def code():
    files = [*WEB_CLIENT.rglob("*.js"), *WEB_CLIENT.rglob("*.jsx"), WEB_CLIENT / "index.html"]
    files += WEB_CLIENT.with_name("server").rglob("preview*.py")
    files += WEB_CLIENT.with_name("server").rglob("pages.py")
    return "\n".join(file.read_text() for file in files if file.parent.name != "dist")


def computed_keys(source):
    """A pattern for each key such as `level-${level}`."""
    templates = re.findall(r"`([a-z][\w-]*-\$\{[^`]*)`", source)
    return {re.sub(r"\$\{.*?\}", ".+", template) for template in templates}


def test_each_key_that_the_code_uses_exists():
    keys, source = catalogue("en").keys(), code()
    used = re.findall(r'(?:(?<![\w.])t|\brich|\.say)\(\s*"([a-z][\w-]*)"[,)]', source)
    assert len(used) > 100
    assert set(used) - keys == set()
    calls = " ".join(re.findall(r"(?:(?<![\w.])t|\brich)\(\s*(`[^`]*`)", source))
    for pattern in computed_keys(calls):
        assert any(re.fullmatch(pattern, key) for key in keys), pattern


def test_each_key_is_used():
    english, source = catalogue("en"), code()
    named = set(re.findall(r'(?:"|\{\{)([a-z][\w-]*)(?="|\}\})', source))
    named.update(*(parts.references for parts in english.values()))
    computed = re.compile("|".join(computed_keys(source)))
    assert [key for key in english if key not in named and not computed.fullmatch(key)] == []
