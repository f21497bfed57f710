"""Runs the unit test programs and every test_* function of a suite, several at a time."""
import argparse
import concurrent.futures
import importlib
import os
import pathlib
import re
import subprocess
import sys
import traceback

E2E = pathlib.Path(__file__).resolve().parent / "e2e"
# Most tests only wait for other processes.
WORKERS = {"e2e": 6, "browser": 2, "compatibility": 4, "systems": 4, "deployment": 4}

sys.dont_write_bytecode = True
sys.path.insert(0, str(E2E))
harness = importlib.import_module("harness")


def run_unit_program(path):
    name = os.path.basename(path)
    run = subprocess.run([path], env=dict(os.environ, CMOCKA_MESSAGE_OUTPUT="TAP"), timeout=600,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    results = [("passed" if line.startswith("ok") else "failed",
                f"{name}.{line.split(' - ')[-1]}", run.stdout)
               for line in run.stdout.splitlines() if line.startswith(("ok ", "not ok "))]
    if not results or (run.returncode != 0 and all(r[0] == "passed" for r in results)):
        results.append(("failed", name, f"exit status {run.returncode}\n{run.stdout}"))
    return results


def run_e2e_test(name, function, arguments, build):
    try:
        with harness.World(build) as world:
            function(world, *arguments)
        return [("passed", name, "")]
    except harness.Skip as reason:
        if re.search(os.environ.get("EXPECTED_SKIPS", ""), str(reason)):
            return [("skipped", name, str(reason))]
        return [("failed", name, f"skipped, which EXPECTED_SKIPS does not allow: {reason}")]
    except Exception:
        return [("failed", name, traceback.format_exc())]


def find_e2e_tests(directory):
    sys.path.insert(0, str(directory))
    for path in sorted(directory.glob("test_*.py")):
        for name, function in vars(importlib.import_module(path.stem)).items():
            if not name.startswith("test_"):
                continue
            for case in getattr(function, "cases", [()]):
                label = f"[{case[0]}]" if case else ""
                yield f"{path.stem}.{name}{label}", function, case


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--build", default="build")
    parser.add_argument("--only", default="")
    parser.add_argument("--suite", default="e2e", choices=WORKERS)
    parser.add_argument("unit_programs", nargs="*")
    options = parser.parse_args()
    counts = {"passed": 0, "failed": 0, "skipped": 0}

    with concurrent.futures.ThreadPoolExecutor(WORKERS[options.suite]) as pool:
        jobs = [pool.submit(run_unit_program, path)
                for path in options.unit_programs if options.only in path]
        # These keep every core busy. A server's engines run at the lowest priority, and beside
        # them would miss their deadlines.
        concurrent.futures.wait(jobs)
        jobs += [pool.submit(run_e2e_test, *test, options.build)
                 for test in find_e2e_tests(E2E.with_name(options.suite))
                 if options.only in test[0]]
        for job in concurrent.futures.as_completed(jobs):
            for outcome, name, detail in job.result():
                counts[outcome] += 1
                if outcome != "passed":
                    print(f"{outcome.upper()} {name}: {detail}", flush=True)

    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] or not counts["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
