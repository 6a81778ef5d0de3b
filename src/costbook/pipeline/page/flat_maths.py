"""A formula's MathML as one line of text that still means the same: 0², √(2J), ŷ, 1/(2m)."""

import re
import unicodedata

from bs4 import Tag

DIGITS = "0123456789"
SMALL_DIGITS = {"^": str.maketrans(DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹"), "_": str.maketrans(DIGITS, "₀₁₂₃₄₅₆₇₈₉")}
ACCENTS = {"^": "\u0302", "ˉ": "\u0304", "‾": "\u0304", "~": "\u0303", "˙": "\u0307"}
SCRIPTS = {
    **{"msub": "_", "msup": "^", "msubsup": "_^"},
    **{"munder": "_", "mover": "^", "munderover": "_^"},
}
BETWEEN_TERMS = set("=≈≠<>≤≥←→+−×÷")
ONE_TERM = re.compile(r"[\d.,]+|∂?\w")


def flatten(formula: Tag) -> str:
    """A script that isn't digits is written _{…} or ^{…}, for the browser to lower or raise."""
    return " ".join(_flat(formula).replace("\u2061", " ").split())


def plain(formula: Tag) -> str:
    """For where nothing can be lowered or raised, such as a tab: w_j, x^(i), e^(−z)."""
    text = re.sub(r"([_^])\{(\w+|\(\w+\))\}", r"\1\2", flatten(formula))
    return re.sub(r"([_^])\{([^{}]*)\}", r"\1(\2)", text)


def _flat(node: Tag) -> str:
    parts = [_flat(child) for child in node.find_all(recursive=False)]
    match node.name:
        case "annotation":
            return ""
        case "mo":
            return _operator(node)
        case "mspace":
            return "; " if re.fullmatch(r"[1-9]em", str(node.get("width"))) else " "
        case "mtr":  # A row whose first cell is empty carries on from the row above.
            return ("; " if parts[0] and node.find_previous_sibling() else " ") + "".join(parts)
        case "msqrt":
            return f"√({''.join(parts)})"
        case "mroot":
            return f"{_script('^', parts[1])}√({parts[0]})"
        case "mfrac":
            fraction = "/".join(part if ONE_TERM.fullmatch(part) else f"({part})" for part in parts)
            beside = (node.find_previous_sibling(), node.find_next_sibling())
            is_factor = any(other and other.name not in ("mo", "mspace") for other in beside)
            return f"({fraction})" if is_factor else fraction
        case "mover" if parts[1] in ACCENTS:
            return unicodedata.normalize("NFC", parts[0] + ACCENTS[parts[1]])
        case name if name in SCRIPTS:
            scripts = "".join(map(_script, SCRIPTS[name], parts[1:]))
            return parts[0] + scripts + (" " if parts[0] == "∑" or "under" in name else "")
    return "".join(parts) if parts else node.get_text()


def _operator(node: Tag) -> str:
    sign, before = node.get_text(), node.find_previous_sibling()
    follows_a_term = before and (before.name != "mo" or before.get_text() in ")]")
    return f" {sign} " if sign in BETWEEN_TERMS and follows_a_term else sign.replace(",", ", ")


def _script(place: str, text: str) -> str:
    text = text.replace(" ", "")
    return text.translate(SMALL_DIGITS[place]) if text.isdecimal() else f"{place}{{{text}}}"
