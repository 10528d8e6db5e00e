"""Finding out from outside which keys a server reads.

A key that it no longer knows may be ignored in silence. So each is also sent with a value that no
key can have, and counts as read if that is refused.
"""

import json

from tests.release.surveys.shapes import Keys

SPOILT = [[[None]]]
FREE_FORM = ("rules", "move", "patch", "values")


def spoilings(value, path=""):
    """Each key's path, with a copy of the whole in which that key is spoilt."""
    if isinstance(value, list) and value:
        for inner, spoilt in spoilings(value[0], path):
            yield inner, [spoilt, *value[1:]]
    elif isinstance(value, dict):
        for key in value:
            yield path + key, value | {key: SPOILT}
            if key not in FREE_FORM:
                for inner, spoilt in spoilings(value[key], f"{path}{key}."):
                    yield inner, value | {key: spoilt}


class Asker:
    """Makes requests, and keeps a survey of them and of their answers."""

    def __init__(self, http):
        self.http = http
        self.found = Keys()
        self.places = {}
        """What fills the `{places}` in a route."""

    def __call__(self, route, body=None, *, query=None, content=None, **how):
        method, path = route.split()
        query = query or {}

        def send(body=body, query=query):
            address = path.format(**self.places)
            return self.http.request(method, address, params=query, json=body, content=content)

        names = self.found.setdefault(route, {})
        names |= {key: "read" for key, bad in spoilings(body) if send(bad).status_code == 400}
        spoilt = {key: send(query=query | {key: "?"}).status_code for key in query}
        response = send()
        for key, status in spoilt.items():
            rest = {other: value for other, value in query.items() if other != key}
            if status != response.status_code or send(query=rest).status_code != status:
                names[f"?{key}"] = "read"
        media = response.headers.get("content-type", "").partition(";")[0]
        names[f"answers {response.status_code}"] = media
        if media == "application/json":
            answer = response.json()
        elif media == "text/event-stream":
            answer = json.loads(response.text.rpartition("data: ")[2])
        else:
            return None
        self.found.note(f"{route} {response.status_code}", answer, **how)
        return answer
