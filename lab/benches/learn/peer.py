"""Fits scikit-learn's tree to a table's first rows: peer.py TABLE ROWS ROUNDS.

Prints its version, the least CPU seconds, the leaves, and the accuracy on those rows and on the rest.
"""

import sys
import time

import numpy
import sklearn
from sklearn.tree import DecisionTreeClassifier

path, rows, rounds = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
# Options are written o0, o1 and so on. As their numbers they fit faster than as one column each.
with open(path) as file:
    table = numpy.loadtxt((line.replace("o", "") for line in file), delimiter=",", skiprows=1, dtype=numpy.float32)
senses, answers = table[:, :-1], table[:, -1].astype(int)
given = numpy.asfortranarray(senses[:rows])

seconds = []
for _ in range(rounds):
    start = time.process_time()
    tree = DecisionTreeClassifier(criterion="entropy", random_state=0).fit(given, answers[:rows])
    seconds.append(time.process_time() - start)
scores = tree.score(given, answers[:rows]), tree.score(senses[rows:], answers[rows:])
print(sklearn.__version__, min(seconds), tree.get_n_leaves(), *scores)
