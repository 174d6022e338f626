"""Files from the public model hub."""

from pathlib import Path

from huggingface_hub import hf_hub_download

from firmware.errors import Failure


def fetch(repository: str, file: str) -> Path:
    try:
        return Path(hf_hub_download(repository, file))
    # The hub's client passes on the errors of whichever HTTP library it has.
    except Exception as error:
        raise Failure(
            f"{file} cannot be fetched from {repository} ({type(error).__name__}); "
            "check the voice's name and the network, or give --voice a folder that holds it"
        ) from error
