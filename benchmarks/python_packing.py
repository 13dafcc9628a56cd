"""The evolution of rules for online bin packing, in plain Python: the peer for speed.

It has the same features, heuristics, operators, charges and race. Bins are kept by their room, as in Rulewright.
"""

import bisect
import heapq
import math
import random
from collections import defaultdict
from dataclasses import dataclass

HEURISTICS = ["first-fit", "best-fit", "worst-fit", "next-fit", "new-bin", "roomy-fit", "sum-of-squares"]
MOST_RULES, PRICE = 5, 0.004

Condition = tuple[int, bool, float]  # A feature, whether it must be below, and the threshold.
Rule = tuple[list[Condition], str]
Rules = list[Rule]
Instance = tuple[int, list[int]]


class Bins:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.rooms: list[int] = []
        self.by_room: defaultdict[int, list[int]] = defaultdict(list)
        self.present = [capacity]  # The rooms that some bin has, rising. The last stands for a new bin.

    def room_for(self, heuristic: str, size: int, half_mean: int) -> int:
        present, by_room, capacity = self.present, self.by_room, self.capacity
        if heuristic == "roomy-fit":
            size = min(size + half_mean, capacity)
        first = bisect.bisect_left(present, size)
        if heuristic in ("best-fit", "roomy-fit"):
            return present[first]
        if heuristic == "next-fit":
            return self.rooms[-1] if self.rooms and self.rooms[-1] >= size else capacity
        if heuristic == "new-bin" or present[first] == capacity:
            return capacity
        if heuristic == "worst-fit":
            return present[-2]
        if heuristic == "first-fit":
            return min(present[first:-1], key=lambda room: by_room[room][0])
        return min(
            present[first:],
            key=lambda room: (room > size) * (2 * len(by_room[room - size]) + 1)
            - (room < capacity) * (2 * len(by_room[room]) - 1),
        )

    def put(self, size: int, room: int, newest: bool) -> None:
        if room == self.capacity:
            chosen = len(self.rooms)
            self.rooms.append(room)
        else:
            alike = self.by_room[room]
            if newest:
                alike.remove(chosen := len(self.rooms) - 1)
                heapq.heapify(alike)
            else:
                chosen = heapq.heappop(alike)
            if not alike:
                self.present.remove(room)
        self.rooms[chosen] = left = room - size
        if left > 0:
            if not self.by_room[left]:
                bisect.insort(self.present, left)
            heapq.heappush(self.by_room[left], chosen)


def gap_of(rules: Rules, instance: Instance, states: list[tuple[float, ...]] | None = None) -> float:
    capacity, sizes = instance
    bins = Bins(capacity)
    smallest, total, open_bins, half_empty = capacity, 0, 0, 0
    for arrived, size in enumerate(sizes, 1):
        total += size
        while smallest > size:
            smallest -= 1
            open_bins += len(bins.by_room[smallest])
        gap = bins.present[bisect.bisect_left(bins.present, size)] - size
        state = (size / capacity, gap / capacity, open_bins, half_empty, total / (arrived * capacity), arrived)
        if states is not None:
            states.append(state)
        for conditions, heuristic in rules:
            for feature, below, threshold in conditions:
                if not (state[feature] < threshold if below else state[feature] > threshold):
                    break
            else:
                room = bins.room_for(heuristic, size, -(total // (-2 * arrived)))
                bins.put(size, room, heuristic == "next-fit")
                break
        open_bins += (room - size >= smallest) - (smallest <= room < capacity)
        half_empty += (2 * (room - size) > capacity) - (capacity < 2 * room < 2 * capacity)
    return 100 * (len(bins.rooms) / math.ceil(total / capacity) - 1)


@dataclass
class Search:
    instances: list[Instance]
    draw: random.Random

    def __post_init__(self) -> None:
        alone = [[gap_of([([], name)], instance) for instance in self.instances] for name in HEURISTICS]
        self.reference = min(alone, key=sum)
        self.plainest: Rules = [([], HEURISTICS[alone.index(self.reference)])]
        self.states: list[tuple[float, ...]] = []
        for instance in self.instances[:40]:
            gap_of(self.plainest, instance, self.states)

    def cost_of(self, rules: Rules, bar: float) -> float:
        count = len(self.instances)
        base = sum(self.reference) / count
        base += PRICE * base * sum(len(conditions) for conditions, _ in rules)
        total = squares = 0.0
        for done, (instance, reference) in enumerate(zip(self.instances, self.reference, strict=True)):
            if done >= min(max(count / 12, 3), 20):
                variance = max(squares - total * total / done, 0) / (done - 1)
                if base + total / done - 2 * math.sqrt(variance * (1 / done - 1 / count)) > bar:
                    return math.inf
            difference = gap_of(rules, instance) - reference
            total, squares = total + difference, squares + difference * difference
        return base + total / count

    def condition(self, feature: int | None = None) -> Condition:
        feature = self.draw.randrange(6) if feature is None else feature
        return feature, self.draw.random() < 0.5, self.draw.choice(self.states)[feature]

    def rule(self) -> Rule:
        return [self.condition() for _ in range(self.draw.randint(1, 2))], self.draw.choice(HEURISTICS)

    def crossed(self, kind: int, first: Rules, second: Rules) -> Rules:
        shorter = min(len(first), len(second)) - 1
        if shorter == 0:
            return [*first[:-1], second[-1]]
        at = self.draw.randrange(shorter)
        if kind == 0:
            return first[: at + 1] + second[at + 1 :]
        swapped = second[at] if kind == 1 else ([second[at][0][0], *first[at][0][1:]], first[at][1])
        return [*first[:at], swapped, *first[at + 1 :]]

    def mutated(self, rules: Rules) -> Rules:
        kind, at = self.draw.randrange(4), self.draw.randrange(max(len(rules) - 1, 1))
        if len(rules) == 1 or (kind == 0 and len(rules) <= MOST_RULES and self.draw.random() < 0.5):
            return [*rules[:at], self.rule(), *rules[at:]]
        (first, *others), heuristic = rules[at]
        changed = ([self.condition(first[0] if kind == 3 else None), *others], heuristic)
        return [*rules[:at], *([] if kind == 0 else [self.rule() if kind == 1 else changed]), *rules[at + 1 :]]

    def run(self, population: int, generations: int) -> float:
        """The cost of the fittest rules."""
        founders = [self.plainest] + [
            [*(self.rule() for _ in range(self.draw.randint(0, MOST_RULES))), ([], self.draw.choice(HEURISTICS))]
            for _ in range(population - 1)
        ]
        members = sorted((self.cost_of(rules, math.inf), rules) for rules in founders)
        for _ in range(generations):
            children = []
            for born in range(3 * population):
                child = self.crossed(born % 3, *(rules for _, rules in self.draw.sample(members, 2)))
                child = self.mutated(child) if self.draw.random() < 0.8 else child
                children.append((self.cost_of(child, members[-1][0]), child))
            members = sorted(dict(children + members).items())[:population]
        return members[0][0]
