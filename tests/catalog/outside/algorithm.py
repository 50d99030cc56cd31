from kda_aot.catalog import gather
from kda_aot.catalog.algorithm import Algorithm, Grid
from kda_aot.catalog.arguments import Param
from kda_aot.catalog.entries import Kernel, Plan


def _arguments(variant):
    return gather.ALGORITHM.kernels[0].arguments(variant) | {"seen": Param("*i32", 16)}


class ByRow(Algorithm):
    name = "by_row"
    kernels = (Kernel("gather_by_row", f"{__package__}.kernel", _arguments, lambda variant, target: {}),)

    def applies(self, bucket, target):
        return bucket.variant.get("aligned")

    def defaults(self, bucket, workload, target):
        return [Plan(self.name, None, {"gather_by_row": {"BLOCK": 512, "num_warps": 4}})]

    def candidates(self, bucket, workload, target):
        return self.defaults(bucket, workload, target)

    def grids(self, plan, problem, scratch):
        rows = problem.workload.sequences
        return {"gather_by_row": Grid(rows, {"seen": scratch.take(4 * max(rows, 4))})}


ALGORITHM = ByRow()
