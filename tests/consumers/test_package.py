"""What the wheel says of itself, as maturin writes it."""

import email
from pathlib import Path

from shell import ROOT, run


def test_the_wheel_has_a_description_and_the_notices_and_claims_no_licence() -> None:
    run(f"cd '{ROOT}/src/python' && maturin pep517 write-dist-info --metadata-directory '{Path.cwd()}'")
    [folder] = Path().glob("*.dist-info")
    metadata = email.message_from_string((folder / "METADATA").read_text())
    assert metadata["Description-Content-Type"].startswith("text/markdown")
    assert "import rivercross" in str(metadata.get_payload())
    assert metadata["License"] is None and metadata["License-Expression"] is None
    assert (folder / "licenses" / metadata["License-File"]).read_text() == run("rivercross generate notices")
