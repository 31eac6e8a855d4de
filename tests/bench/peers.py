"""The peers' side of the benchmarks: `peers.py WORK FOLDER ARGUMENT...`.

It reads float32 tables from FOLDER, works on one thread unless told otherwise, and prints the seconds that the work
took and then its answer, a number a line.
"""
import sqlite3
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

Result = tuple[float, Iterable[float]]


def read(folder: Path, name: str, columns: int) -> Any:
    return np.fromfile(folder / name, dtype=np.float32).reshape(-1, columns)


def timed(work: Callable[[], Any], runs: int = 1) -> tuple[float, Any]:
    """The shortest of several runs, and the answer."""
    def once() -> tuple[float, Any]:
        start = time.perf_counter()
        answer = work()
        return time.perf_counter() - start, answer

    return min((once() for _ in range(runs)), key=lambda run: run[0])


def neighbours(folder: Path, columns: str, k: str) -> Result:
    import faiss
    from sklearn.neighbors import NearestNeighbors

    pool, queries = read(folder, "pool", int(columns)), read(folder, "queries", int(columns))
    brute = NearestNeighbors(n_neighbors=int(k), algorithm="brute")
    runs = [timed(lambda: faiss.knn(queries, pool, int(k))[1], 3),
            timed(lambda: brute.fit(pool).kneighbors(queries)[1], 3)]
    seconds, rows = min(runs, key=lambda run: run[0])
    return seconds, rows.ravel()


def covariance(folder: Path, columns: str) -> Result:
    from sklearn.covariance import MinCovDet

    data = read(folder, "data", int(columns))
    seconds, fit = timed(lambda: MinCovDet(support_fraction=0.75, random_state=1).fit(data))
    return seconds, fit.mahalanobis(data)


def study(folder: Path, columns: str, replicates: str) -> Result:
    """The protocol of core/turnover/study.h. The answer is the mean AUC."""
    import xgboost
    from sklearn.metrics import roc_auc_score

    plays = read(folder, "plays", int(columns))
    lost, games = read(folder, "outcomes", 1).ravel(), read(folder, "games", 1).ravel()
    random = np.random.default_rng(1)
    rows_of = np.split(np.arange(len(games)), np.flatnonzero(np.diff(games)) + 1)
    settings = {"objective": "binary:logistic", "tree_method": "hist", "max_bin": 64, "max_depth": 4, "eta": 0.01,
                "subsample": 0.5, "nthread": 1}

    def fit_and_score(fitting: Any, scored: Any) -> Any:
        events = fitting[lost[fitting] > 0]
        rows = np.concatenate([events, random.choice(fitting[lost[fitting] == 0], len(events), replace=False)])
        trees = xgboost.train(settings, xgboost.QuantileDMatrix(plays[rows], lost[rows], max_bin=64), 1500)
        return trees.inplace_predict(plays[scored])

    def replicate() -> float:
        drawn = random.integers(len(rows_of), size=len(rows_of))
        held = random.permutation(np.setdiff1d(np.arange(len(rows_of)), drawn))
        fitting, choosing, measuring = (
            np.concatenate([rows_of[game] for game in part]) for part in (drawn, held[::2], held[1::2]))
        np.sort(fit_and_score(fitting, choosing))  # Choosing the threshold costs a sort.
        return float(roc_auc_score(lost[measuring], fit_and_score(fitting, measuring)))

    return timed(lambda: [float(np.mean([replicate() for _ in range(int(replicates))]))])


def importing(folder: Path, *files: str) -> Result:
    """The answer is the count of rows."""
    import pandas

    def load() -> list[float]:
        with sqlite3.connect(folder / f"pandas{time.time_ns()}.db") as database:
            database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            return [sum(pandas.read_csv(file, low_memory=False).to_sql(f"t{i}", database, index=False)
                        for i, file in enumerate(files))]

    return timed(load, 3)


def main() -> None:
    works: list[Callable[..., Result]] = [neighbours, covariance, study, importing]
    work = next(work for work in works if work.__name__ == sys.argv[1])
    seconds, answer = work(Path(sys.argv[2]), *sys.argv[3:])
    print(seconds, *answer, sep="\n")


if __name__ == "__main__":
    main()
