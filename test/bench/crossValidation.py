"""The peer of `study kurokawa`: word bigrams in 10 texts or more, tf-idf, and 10 grouped folds on every core."""

import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
from sklearn.svm import LinearSVC

with open(sys.argv[1], encoding="utf-8") as manifest:
    rows = [json.loads(line) for line in manifest]
labels = [row["origLang"] != "en" for row in rows]
vectoriser = TfidfVectorizer(
    token_pattern=r"\w+|[^\w\s]", ngram_range=(2, 2), min_df=10, sublinear_tf=True, smooth_idf=False
)
vectors = vectoriser.fit_transform(row["text"] for row in rows)
# Our solver's tolerance: the default is stricter, and slower.
solver = LinearSVC(dual=True, tol=0.1)
groups = [row["group"] for row in rows]
guesses = cross_val_predict(solver, vectors, labels, groups=groups, cv=StratifiedGroupKFold(10), n_jobs=-1)
print(100 * (guesses == labels).mean())
