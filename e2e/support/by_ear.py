"""Wins games through AT-SPI, with only what a screen reader is given.

Usage: by_ear.py ADDRESS BROWSER [ARGUMENT...], under a display and a session bus of its own.
"""

import os
import re
import subprocess
import sys
import time

PATIENCE = 60
CARD = r"(?:Ace|Jack|Queen|King|\d+) of (?:clubs|diamonds|hearts|spades)"
EMBEDDED = "\ufffc"

launcher = subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1"])
subprocess.run(["gdbus", "wait", "--session", "--timeout", str(PATIENCE), "org.a11y.Bus"], check=True)

# These look for the bus as they are imported.
import pyatspi
from gi.repository import Atspi, GLib

# A busy browser can take longer to answer than the usual 800 ms.
Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)

heard = []


def words(node):
    """All of a node's text, with that of the nodes inside it."""

    def inner(mark):
        links = node.queryHypertext()
        return words(links.getLink(links.getLinkIndex(mark.start())).getObject(0))

    return re.sub(EMBEDDED, inner, node.queryText().getText(0, -1))


def listen(event):
    """Reads out a live region in which text has appeared."""
    try:
        node = event.source
        if not any(it.startswith("container-live:") and not it.endswith(":off") for it in node.getAttributes()):
            return
        while not any(it.startswith("live:") for it in node.getAttributes()):
            node = node.parent
        heard.append(words(node))
        print("Heard:", heard[-1])
    except (GLib.Error, AttributeError, NotImplementedError):
        pass  # It changed again meanwhile, and that has its own event.


def wait_for(what, find):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # The tree changed while it was being read.
        time.sleep(0.01)
    sys.exit(f"There was no {what}.")


def hear(pattern):
    return wait_for(f"word of {pattern}", lambda: next(filter(None, (re.search(pattern, it) for it in heard)), None))


def with_roles(root, *roles):
    every, any_of = Atspi.CollectionMatchType.ALL, Atspi.CollectionMatchType.ANY
    rule = Atspi.MatchRule.new(Atspi.StateSet.new([]), every, {}, every, roles, any_of, [], every, False)
    return Atspi.Collection.get_matches(root, rule, Atspi.CollectionSortOrder.CANONICAL, 0, True)


def find_page():
    for application in pyatspi.Registry.getDesktop(0):
        for page in with_roles(application, Atspi.Role.DOCUMENT_WEB):
            if "Fairdeal" in page.name:
                return page


def named(pattern, *roles):
    nodes = with_roles(page, *(roles or (Atspi.Role.PUSH_BUTTON, Atspi.Role.TOGGLE_BUTTON)))
    return next((node for node in nodes if re.fullmatch(pattern, node.name)), None)


def press(pattern):
    """Presses a button, and then listens afresh."""
    button = wait_for(f"button {pattern}", lambda: named(pattern))
    heard.clear()
    print("Pressed:", button.name)
    button.queryAction().doAction(0)


def dismiss_welcome():
    """Firefox drops a press that comes before its window is up, so this may take several tries."""
    if button := named("Got it"):
        button.queryAction().doAction(0)
        time.sleep(0.5)
    return not button


def pick_up(card):
    press(f"{card}, (Column \\d|Reserve|Waste|\\w+ foundation)")
    hear(f"{card} selected")


def follow(hint):
    """Makes the move that a hint starts with, and waits to hear that it was made."""
    if re.match("Draw|Turn the waste", hint):
        press("Draw from the stock|Turn the waste over")
        return hear("Drew|Turned")
    card, *others = re.findall(CARD, hint)
    pick_up(card)
    if re.match("Send|Park", hint):
        press(f"{card}, .*")
    elif "to the space" in hint:
        press("Empty column .*")
    else:
        press(f"{others[0]}, Column .*")
    hear(f"{card} (to|back from) ")


def win(game):
    press(".*, choose a game")
    wait_for("choice of game", lambda: named("Deal .*"))
    press(f"{game} .*")
    hear(f"{game}, Easy deal")
    for _ in range(400):
        if named("Auto-complete"):
            press("Auto-complete")
            wait_for("win", lambda: named("You won!", Atspi.Role.HEADING))
            return print(f"Won {game}")
        press("Hint")
        follow(hear(rf"^(?:Plan: [^.]*\. )?((?:Draw|Turn the waste|Send|Park|{CARD})[^.]*\.)")[1])


address, *command = sys.argv[1:]
browser = subprocess.Popen([*command, address], env={**os.environ, "GNOME_ACCESSIBILITY": "1"})
try:
    for kind in ("object:text-changed:insert", "object:children-changed:add"):
        pyatspi.Registry.registerEventListener(listen, kind)
    page = wait_for("page", find_page)
    wait_for("welcome", lambda: named("Got it"))
    wait_for("end to the welcome", dismiss_welcome)
    win("British Canister")
    win("Canfield")
finally:
    browser.terminate()
    browser.wait()
    launcher.terminate()
