"""Links to the reviews behind whatever is on screen. The CSV is made when it is asked for, and never touches disk."""

import hashlib
import io
import secrets
import threading
from array import array
from collections import OrderedDict

from sorespot.indexes.store.workspace import Workspace

MOST_OFFERS = 1000

_offers: OrderedDict[str, tuple[Workspace, "array[int]"]] = OrderedDict()
_lock = threading.Lock()
_secret = secrets.token_bytes(16)


def offer(workspace: Workspace, keys: list[int]) -> str:
    packed = array("I", keys)
    token = hashlib.blake2b(bytes(workspace.folder) + packed.tobytes(), key=_secret, digest_size=16).hexdigest()
    with _lock:
        _offers[token] = (workspace, packed)
        _offers.move_to_end(token)
        if len(_offers) > MOST_OFFERS:
            _offers.popitem(last=False)
    return f"/page/csv/{token}"


def offered_csv(token: str) -> tuple[Workspace, str] | None:
    from sorespot.ui.export import write_csv

    if not (found := _offers.get(token)):
        return None
    workspace, keys = found
    file = io.StringIO(newline="")
    write_csv(workspace, keys.tolist(), file)
    return workspace, file.getvalue()
