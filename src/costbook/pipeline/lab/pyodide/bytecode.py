"""Compile modules ahead of time, which is most of the work of importing them."""

import base64
import json
import marshal
import sysconfig
from importlib.util import MAGIC_NUMBER

# The rest of a .pyc's header describes the source, which isn't sent.
HEADER = MAGIC_NUMBER + bytes(12)


def main(sources: str) -> str:
    return json.dumps({path: _compiled(path, text) for path, text in json.loads(sources).items()})


def _compiled(path: str, text: str) -> str:
    code = compile(text, f"{sysconfig.get_path('stdlib')}/{path}", "exec")
    return base64.b64encode(HEADER + marshal.dumps(code)).decode()
