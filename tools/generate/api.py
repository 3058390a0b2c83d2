"""The public headers as typed values, for the bindings to be written from."""
import re
from dataclasses import dataclass

from model import Table

NOTICE = "Written by tools/generate from schema/ and the public headers. Do not edit."
SCALAR_BYTES = {"char": 1, "int16_t": 2, "uint16_t": 2, "int": 4, "uint32_t": 4, "float": 4, "double": 8, "uint64_t": 8}
LIBRARIES = {"scene": "scene", "edit": "scene", "render": "render", "view": "render", "frame": "render"}
COMMENT = r"((?:^ *///.*\n)*)"


@dataclass
class Variable:
    """A member, a parameter or a result."""
    name: str
    type: str
    # How many stars it has. An array that is a parameter has one.
    depth: int
    # An array's lengths.
    shape: list[int]
    help: str = ""

    @property
    def count(self) -> int:
        total = 1
        for length in self.shape:
            total *= length
        return total

    @property
    def is_flag(self) -> bool:
        """C has it as 1 or 0."""
        return self.depth == 0 and self.name in ("hit_from_below", "lacks_tile", "is_baked")

    @property
    def is_text(self) -> bool:
        return self.type == "char" and self.depth == (0 if self.shape else 1)


@dataclass
class Struct:
    name: str
    help: str
    members: list[Variable]

    @property
    def is_handle(self) -> bool:
        return [member.name for member in self.members] == ["id"]


@dataclass
class Function:
    name: str
    help: str
    library: str
    result: Variable
    parameters: list[Variable]


@dataclass
class Api:
    constants: dict[str, str]
    enums: dict[str, dict[str, int]]
    # Structs whose members are hidden.
    opaque: list[str]
    # Types of functions, and of pointers to them.
    callbacks: list[str]
    structs: dict[str, Struct]
    functions: list[Function]

    def is_address(self, variable: Variable) -> bool:
        return variable.depth > 0 or variable.type in self.callbacks


def words_of(name: str) -> list[str]:
    return name.lower().removeprefix("undine_").split("_")


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in words_of(name))


def camel_case(name: str) -> str:
    return pascal_case(name)[0].lower() + pascal_case(name)[1:]


def _prose(comment: str) -> str:
    return " ".join(comment.replace("///", " ").split())


def _variable(declaration: str, numbers: dict[str, int], comment: str = "") -> Variable:
    hook = re.search(r"\(\*(\w+)\)\(", declaration)
    if hook:
        return Variable(hook[1], "void", 1, [], _prose(comment))
    lengths = [sum(numbers[term] if term in numbers else int(term) for term in length.split(" + "))
               if "*" not in length else 0 for length in re.findall(r"\[(.*?)\]", declaration)]
    plain = re.sub(r"\[.*?\]|\b(const|struct)\b", "", declaration)
    kind, name = re.findall(r"\w+", plain)
    return Variable(name, kind, plain.count("*"), lengths, _prose(comment))


def _parameter(declaration: str, numbers: dict[str, int]) -> Variable:
    variable = _variable(declaration, numbers)
    return Variable(variable.name, variable.type, variable.depth or len(variable.shape), [])


def _functions(text: str, library: str, numbers: dict[str, int]) -> list[Function]:
    found = re.findall(COMMENT + r"^UNDINE_API ([^(]*?)(\w+)\(([^;]*)\);", text, re.M)
    return [Function(name, _prose(comment), library, _variable(result + " result", numbers),
                     [_parameter(each, numbers) for each in parameters.split(",") if each != "void"])
            for comment, result, name, parameters in found]


def _structs(text: str, numbers: dict[str, int]) -> list[Struct]:
    return [Struct(name, _prose(comment), [_variable(member, numbers, note) for note, member
                                           in re.findall(COMMENT + r"^    ([^/].*);", body, re.M)])
            for comment, name, body in re.findall(COMMENT + r"^typedef struct (\w+) {\n((?:.*\n)*?)}", text, re.M)]


def read_api(headers: dict[str, str], tables: dict[str, Table]) -> Api:
    """`headers` has each one's text under its name, without ".h"."""
    text = "".join(headers.values())
    constants = dict(re.findall(r"^#define (UNDINE_\w+) ([\d\"(].*)", text, re.M))
    enums = {name: {key: int(value) for key, value in re.findall(r"(\w+) = (\d+),", body)}
             for name, body in re.findall(r"enum (\w+) {(.*?)}", text, re.S)}
    numbers = {name: int(value) for name, value in constants.items() if value.isdigit()}
    numbers.update({key: value for values in enums.values() for key, value in values.items()})
    libraries = {**LIBRARIES, **{f"{table.name}_def": table.library for table in tables.values()}}
    functions = [function for name, header in headers.items()
                 for function in _functions(header, libraries.get(name, "core"), numbers)]
    assert len(functions) == len(re.findall(r"^UNDINE_API", text, re.M)), "a function could not be read"
    return Api(constants, enums, re.findall(r"typedef struct (\w+) \w+;", text),
               re.findall(r"^typedef \w+ \(?\*?(\w+)\)?\(", text, re.M),
               {struct.name: struct for struct in _structs(text, numbers)}, functions)


def wasm_layout(api: Api, struct: Struct) -> tuple[int, list[int]]:
    """Its size and its members' offsets, where addresses have 32 bits and each scalar is aligned to its own size."""
    end, widest, offsets = 0, 1, []
    for member in struct.members:
        width = 4 if api.is_address(member) else SCALAR_BYTES.get(member.type, 4)
        each = width if api.is_address(member) or member.type not in api.structs else wasm_layout(
            api, api.structs[member.type])[0]
        offsets.append(-(-end // width) * width)
        end, widest = offsets[-1] + each * member.count, max(widest, width)
    return -(-end // widest) * widest, offsets
