"""Starts a cardroom on loopback, and talks to it as a script would."""

import atexit
import collections
import glob
import http.client
import json
import os
import socket
import subprocess
import urllib.parse

PATIENCE = 120
ONLOOKER = 0

Reply = collections.namedtuple("Reply", "status headers text")


def saved_games():
    folder = os.path.join(os.environ["XDG_STATE_HOME"], "deckhand")
    return sorted(glob.glob(folder + "/*.txt"), key=os.path.getmtime)


def output_of(*command, text=None):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE,
                          encoding="utf-8", check=True).stdout


class Room:
    """Its links are by seat, with the table's as that of the ONLOOKER."""

    def __init__(self, options, people, typed=""):
        self.process = subprocess.Popen(
            ["cardroom", "--pace", "0", *options], encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        atexit.register(self.process.kill)
        self.process.stdin.write(typed)
        self.process.stdin.close()
        self.links = [self.process.stdout.readline().split()[-1]
                      for _ in range(people + 1)]
        self.seats = range(1, people + 1)
        self.port = urllib.parse.urlsplit(self.links[ONLOOKER]).port

    def path(self, viewer):
        return urllib.parse.urlsplit(self.links[viewer]).path

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def start_request(self, path, body=None):
        connection = http.client.HTTPConnection(
            "127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET" if body is None else "POST", path,
                           body.encode() if isinstance(body, str) else body)
        return connection

    def request(self, viewer, page, body=None):
        return finish(self.start_request(self.path(viewer) + page, body))

    def scene(self, viewer, query=""):
        reply = self.request(viewer, "/scene" + query)
        assert reply.status == 200, reply
        return json.loads(reply.text)

    def post(self, viewer, page, body=""):
        """Gives None for success, or else the refusal's code."""
        reply = self.request(viewer, page, body)
        if reply.status == 200:
            return None
        assert reply.status >= 400, reply
        return json.loads(reply.text)["code"]

    def move(self, seat, step, text):
        return self.post(seat, f"/move?step={step}", text)

    def until(self, viewer, condition):
        scene = self.scene(viewer)
        while not condition(scene):
            scene = self.scene(
                viewer, "?after={step}&version={version}".format(**scene))
        return scene

    def stop(self):
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)


def finish(connection):
    response = connection.getresponse()
    reply = Reply(response.status, response.headers, response.read().decode())
    connection.close()
    return reply
