"""`lastlook trust`: show this machine's key, or trust another's."""

from argparse import Namespace

from checks.record.signing import fingerprint_of
from checks.store.folders import config_folder
from checks.store.keys import Keys
from tui.messages import t


def run(options: Namespace) -> int:
    keys = Keys(config_folder())
    if options.key:
        print(t("trust.other", fingerprint=keys.trust(options.key)))
        return 0
    own = keys.public_key()
    print(f"{t('trust.own', fingerprint=fingerprint_of(own))}\n{own}" if own else t("trust.no-key"))
    for fingerprint in sorted(keys.trusted() - {fingerprint_of(own or "")}):
        print(t("trust.other", fingerprint=fingerprint))
    return 0
