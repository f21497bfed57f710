"""The page's sentences, checked without a browser."""
import json
import re
import shutil

from harness import ROOT, contains, equal
from test_web import request, web_server

PAGE = ROOT / "client/web"


def served(server, path):
    return request(server, "GET", path).read().decode()


def served_chinese(server):
    pairs = re.findall(r'^(".+"):\n  (".+"),$', served(server, "/translations.js"), re.M)
    return {json.loads(english): json.loads(chinese) for english, chinese in pairs}


def texts_in(source):
    """Found without xgettext, which a regular expression or a template can lead astray."""
    strings = re.findall(r'(?:\bt\(|N_\(|data-label=)("(?:[^"\\]|\\.)+")', source)
    return {*map(json.loads, strings),
            *re.findall("data-text>([^<]+)<", source)}


def details():
    """The keys of each refusal, by its name."""
    table = (ROOT / "protocol/details.h").read_text()
    rows = re.findall(r'X\(\w+, "([^"]+)", \w+,[\s\\]+"([^"]*)"', table)
    equal(len(rows), table.count(" X("))
    return {name: keys.split() for name, keys in rows}


def test_the_page_words_each_detail_and_no_other(world):
    worded = re.findall(r'^  "([a-z0-9-]+)": ', (PAGE / "refusals.js").read_text(), re.M)
    equal(set(worded) ^ set(details()), set())


def test_a_refusal_has_the_same_arguments_in_both_languages_and_the_server_sends_them(world):
    chinese = served_chinese(web_server(world))
    source = (PAGE / "refusals.js").read_text()
    shared = dict(re.findall(r"^const (\w+) = (N_.+);$", source, re.M))
    for detail, keys in details().items():
        written = re.search(f'^  "{detail}": (.+),$', source, re.M)[1]
        [english] = texts_in(shared.get(written, written))
        used = set(re.findall(r"{(\w+)}", english))
        assert used <= set(keys), detail
        equal((detail, set(re.findall(r"{(\w+)}", chinese[english]))), (detail, used))


def test_the_page_is_served_the_chinese_of_its_own_texts_and_no_others(world):
    server = web_server(world)
    used = texts_in("".join(file.read_text() for file in PAGE.iterdir()))
    presets = re.findall("^(.+)\t", served(server, "/presets"), re.M)
    equal(set(served_chinese(server)) ^ {*used, *presets}, set())


def test_the_check_of_translations_names_a_new_text_of_the_page(world):
    copy = world.path("source")
    for folder in "client", "common", "po", "protocol", "scripts", "server":
        shutil.copytree(ROOT / folder, copy / folder)
    (copy / "client/web/new.js").write_text('const text = `${t("Unheard of × %d", 2)}`;\n')
    with open(copy / "client/web/index.html", "a") as page:
        page.write('<p data-label="Unseen label" data-text>Unseen text</p>\n')
    done = world.run("sh", "-c", 'cd "$1" && sh scripts/translations.sh check', "sh", copy)
    equal(done.returncode, 1)
    contains(done.stderr, "Unheard of × %d", "Unseen label", "Unseen text")
