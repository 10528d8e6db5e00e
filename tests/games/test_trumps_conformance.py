import json

import msgspec

from tests.support import SHARED, needs_shared
from trumps.records.record import Record
from trumps.records.replay import IllegalRecordError, replay, report


def result_of(record):
    try:
        return json.loads(json.dumps(report(replay(msgspec.convert(record, Record)))))
    except IllegalRecordError as error:
        return {"illegal_move": error.index}


@needs_shared
def test_every_case_from_the_separate_implementation():
    lines = (SHARED / "conformance" / "trumps.jsonl").read_text().splitlines()
    assert lines
    for number, case in enumerate(map(json.loads, lines), start=1):
        assert result_of(case["record"]) == case["expected"], f"line {number}"
