"""Solutions whose costs are known, for the tests and the benchmark of `judge profile`."""

PROBLEM = """
signature: "work(nums: list[int]) -> int"
limits: {time: 2s, memory: 256MB}
constraints: ["1 <= nums.length <= 10^5", "0 <= nums[i] <= 10^9"]
"""
CASES = "- {name: small, input: [[1, 2, 3]], expected: 0}"

POWERS = {
    1: """
def work(nums):
    total = 0
    for a in nums:
        total ^= a % 7
    return 0
""",
    2: """
def work(nums):
    total = 0
    for a in nums:
        for b in nums:
            total ^= a < b
    return 0
""",
    3: """
def work(nums):
    total = 0
    for a in nums:
        for b in nums:
            for c in nums:
                total ^= a < b < c
    return 0
""",
}
