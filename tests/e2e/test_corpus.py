"""The fuzz targets' seeds, and every input that ever made one fail."""
from harness import ROOT, cases, equal

CORPUS = ROOT / "tests/fuzz/corpus"


@cases(*sorted(path.name for path in CORPUS.iterdir()))
def test_replay(world, target):
    done = world.run(f"{world.build}/tests/replay_{target}", *(CORPUS / target).iterdir())
    equal((done.returncode, done.stderr if done.returncode else ""), (0, ""))
