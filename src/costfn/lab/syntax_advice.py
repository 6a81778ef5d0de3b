"""Plain advice for a line that Python can't read. Each piece is true of any line it matches."""

import keyword
import re

BY_MESSAGE = {
    r"invalid character '²'": "To square, write **2.",
    r"invalid character '[·⋅∙∗]'": "To multiply, write *.",
    r"invalid character '∑'": "To add up, use a loop or np.sum.",
    r"invalid character '½'": "For a half, write 0.5.",
    r"invalid character '∞'": "For infinity, write np.inf.",
    r"'return' outside function": "A return belongs inside a function, indented under its def.",
    r"was never closed|^unmatched|does not match opening": "Each opening bracket needs a closing "
    "one of the same kind.",
}
BY_LINE = {
    r"([A-Za-z_]+)\W*[⁽₀-₉]": r"To pick out one item of \1, put its position in square brackets.",
    r"^\s*for\b[^:;]*;\s*(\w+)\s*<=?\s*([^;]+);": "Python’s for has no semicolons. To count up "
    r"from 0, write for \1 in range(\2):",
    r"^\s*else if\b": "Python spells “else if” as elif.",
    r"^\s*(?:if|elif|while)\b[^=(:]*[^=<>!:]=(?![=<>])": "To compare two values, write ==.",
    r"=<|=>": "Python’s comparisons are written <= and >=.",
    r"(\w+)\+\+\s*$": r"To add 1, write \1 += 1.",
    r"([-+*/]) +=": r"Write \1= with no space in it.",
    r"\* +\*": "For a power, write ** with no space in it.",
    r"^\s*print\s+[^(\s]": "print needs brackets round what it prints.",
    r"^\s*return\b[\w\s]*=(?!=)": "return takes just a value, with no = sign.",
}
NUMBER_THEN_NAME = r"(?<![\w.])(?![\d.]+e[-+]?\d)(\d+(?:\.\d+)?)([A-Za-z]\w*)([.(]?)"
KEYWORDS = ["def", "for", "if", "else", "elif", "while", "return", "import"]
TEXT_OR_COMMENT = r"""'[^']*'|"[^"]*"|#.*"""
NEIGHBOURS = r"(?<![\w.])(\.?\w[\w.]*)(?= +(\.?\w[\w.]*))|([)\]])(?= *(\w+))"


def advise(message: str, line: str) -> str | None:
    code = re.sub(TEXT_OR_COMMENT, lambda found: "" if found[0][0] == "#" else "''", line)
    if "unterminated" in message:
        return "Text needs a quotation mark at each end."
    for pattern, words in BY_MESSAGE.items():
        if re.search(pattern, message):
            return words
    for pattern, words in BY_LINE.items():
        if found := re.search(pattern, code):
            return found.expand(words)
    if message == "expected ':'" and ":" not in code:
        return "A line that opens a block, such as def, for or if, must end with a colon."
    if message.endswith("literal") and (found := re.search(NUMBER_THEN_NAME, code)):
        number, name, goes_on = found.groups()
        product = f"put * after the {number}" if goes_on else f"write ({number} * {name})"
        return f"A name can’t begin with a digit, as {number}{name} does. To multiply, {product}."
    if message.startswith(("cannot assign to", "'function call' is an illegal")):
        return "To store a result, put a name on the left of the =, and the working on the right."
    if message.startswith("invalid syntax"):
        return _misspelt_keyword(code) or _missing_operator(code)
    return None


def _misspelt_keyword(code: str) -> str | None:
    first = re.match(r"\s*([A-Za-z]+) +[\w(]", code)
    for word in KEYWORDS:
        if first and first[1] != word and sorted(first[1].lower()) == sorted(word):
            return f"Python’s word is “{word}”, not “{first[1]}”."
    return None


def _missing_operator(code: str) -> str | None:
    """Only in an assignment or a return, where the line is a calculation."""
    calculation = re.match(r"\s*(?:return\b|[^\s=]+\s*[-+*/]?=)(.*)", code)
    for found in re.finditer(NEIGHBOURS, calculation[1] if calculation else ""):
        left, right = filter(None, found.groups())
        if not keyword.iskeyword(left) and not keyword.iskeyword(right):
            gap = f"Nothing joins “{left}” to “{right}”."
            return f"{gap} Python multiplies only with *, and separates items with commas."
    return None
