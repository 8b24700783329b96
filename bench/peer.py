"""Runs the ridge peer on the texts of a JSON request: {"training": [...], "authors": [...], "texts": [...]}."""
import json
import sys

sys.path.insert(0, sys.argv[1])
import sklearn_peer as peer

request = json.load(sys.stdin.buffer)
training, texts = ([peer.PACKAGE.sub("", text) for text in request[key]] for key in ("training", "texts"))
json.dump(peer.ridge(training, request["authors"], texts).tolist(), sys.stdout)
