"""Turns each read of a uniform block's member into one of an array of ivec4, for a language that has no blocks."""
import re
from dataclasses import dataclass

# In words of four bytes, by the rules of std140: the size and the alignment.
PLAIN = {"float": (1, 1), "int": (1, 1), "vec2": (2, 2), "vec3": (3, 4), "vec4": (4, 4), "mat4": (16, 4)}
STRUCT = re.compile(r"^struct (\w+)\s*{(.*?)};\n", re.M | re.S)
READ = re.compile(r"(?:\b_\d+\.)?\bundine_(water|view|things|pass|host)\b")


@dataclass
class Place:
    type: str
    # The first word, and what the indices so far add to that in ivec4s.
    word: int
    added: str = ""
    length: int = 0


class Blocks:
    def __init__(self, source: str) -> None:
        self.declared = {name: re.findall(r"(\w+) (\w+)(?:\[(\d+)\])?;", body) for name, body in STRUCT.findall(source)}

    def members(self, struct: str) -> dict[str, Place]:
        places, word = {}, 0
        for kind, name, length in self.declared[struct]:
            word += -word % (PLAIN[kind][1] if kind in PLAIN else 4)
            places[name] = Place(kind, word, length=int(length or 0))
            word += self.words(kind) * int(length or 1)
        return places

    def words(self, kind: str) -> int:
        if kind in PLAIN:
            return PLAIN[kind][0]
        last = list(self.members(kind).values())[-1]
        return (last.word + self.words(last.type) * max(last.length, 1) + 3) // 4 * 4

    def _load(self, array: str, at: Place) -> str:
        if at.length > 0 or at.type == "mat4":
            kind = "vec4" if at.length == 0 else at.type
            parts = [Place(kind, at.word + i * self.words(kind), at.added) for i in range(at.length or 4)]
            return f"{at.type}{f'[{at.length}]' if at.length else ''}({self._loads(array, parts)})"
        if at.type not in PLAIN:
            parts = [Place(m.type, at.word + m.word, at.added, m.length) for m in self.members(at.type).values()]
            return f"{at.type}({self._loads(array, parts)})"
        bits = f"{array}[{at.word // 4}{at.added}].{'xyzw'[at.word % 4:][:self.words(at.type)]}"
        return bits if at.type == "int" else f"intBitsToFloat({bits})"

    def _loads(self, array: str, parts: list[Place]) -> str:
        return ", ".join(self._load(array, part) for part in parts)

    def _follow(self, at: Place, text: str) -> tuple[Place, str]:
        """Through the members and indices at the start of a text. Returns the rest of it too."""
        while at.type not in PLAIN or at.length > 0:
            if at.length > 0 and text[0] == "[":
                end = next(i for i in range(1, len(text)) if text[:i + 1].count("[") == text[:i + 1].count("]"))
                at = Place(at.type, at.word, f"{at.added} + ({self.rewrite(text[1:end])}) * {self.words(at.type) // 4}")
                text = text[end + 1:]
            elif step := re.match(r"\.(\w+)", text):
                member = self.members(at.type)[step[1]]
                at, text = Place(member.type, at.word + member.word, at.added, member.length), text[step.end():]
            else:
                break
        return at, text

    def rewrite(self, line: str) -> str:
        found = READ.search(line)
        if not found:
            return line
        at, rest = self._follow(Place(f"Undine{found[1].title()}", 0), line[found.end():] + " ")
        return line[:found.start()] + self._load(f"undine_{found[1]}_block", at) + self.rewrite(rest[:-1])
