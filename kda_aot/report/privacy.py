"""Taking paths, user names and host names out of what other programs printed."""

import getpass
import os
import platform
import re
import sys
from contextlib import suppress
from pathlib import Path

_PART = r"""/[^\s/'"`,:;(){}\[\]]+"""


def without_paths(text: str, folder: Path) -> str:
    """Only a path's last part stays, and not even that of a folder such as a home. `folder` is the report's."""
    # These are matched as they are written, since they may hold spaces or follow an option, as in -I/home.
    known = [str(folder), os.path.expanduser("~"), os.getcwd(), sys.prefix, *filter(os.path.isabs, sys.path)]
    roots = {path.rstrip("/") for root in known for path in (root, os.path.realpath(root))} - {""}
    listed = "|".join(map(re.escape, sorted(roots, key=len, reverse=True)))
    path = rf"(?:(?:{listed})(?![\w.-]*\w)|(?:~|(?<![\w.)\]]))(?:{_PART}){{2}})((?:{_PART})*)"
    return re.sub(path, lambda found: "..." + found[1][found[1].rfind("/") :], text)


def anonymous(text: str, folder: Path) -> str:
    text, host = without_paths(text, folder), platform.node().partition(".")[0]
    names = dict.fromkeys(_user_names(), "USER") | dict.fromkeys((host, host.lower()), "HOST")
    for name in sorted(names, key=len, reverse=True):  # a host is often named after its user
        if len(name) > 1 and not name.isdecimal():  # such a name tells nothing, and is a part of many results
            domain = r"(?:\.[\w-]+)*" if names[name] == "HOST" else ""
            text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_]){domain}", names[name], text)
    return text


def _user_names() -> list[str]:
    names = [os.environ.get("SUDO_USER", ""), os.path.basename(os.path.expanduser("~"))]
    with suppress(KeyError, OSError):  # a container's user may have none
        names.append(getpass.getuser())
    return names
