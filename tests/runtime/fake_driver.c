/* The part of the CUDA driver API and of the HIP module API that the bindings use. It records what it is asked. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICES = 2, INVALID_VALUE = 1, INVALID_DEVICE = 101, BAD_IMAGE = 200, NO_CONTEXT = 201, BAD_HANDLE = 400 };

typedef struct { int device, dynamic_shared; char name[64]; } Function;
typedef struct { unsigned id; char padding[4]; union { char bytes[64]; int flag; } value; } Attribute;
typedef struct { unsigned grid[3], block[3], shared; void *stream; Attribute *attributes; unsigned count; } Config;
typedef struct {
    uint64_t stream, size;
    unsigned grid[3], block[3], shared;
    int device, dependent;
    char name[64];
    unsigned char parameters[4096];
} Launch;

int capability = 80, cuda_version = 13000, shared_limit = 163 * 1024, load_status, function_status, launch_status;
int hip_version = 70000000, loads, unloads, launches;
static __thread Launch last;
static __thread intptr_t contexts[8]; /* a context is its device plus one */
static __thread int depth, hip_device;

Launch *last_launch(void) { return &last; }

static int load(int device, Function **module, const char *image) {
    if (load_status) return load_status;
    if (memcmp(image, "\177ELF", 4)) return BAD_IMAGE;
    *module = calloc(1, sizeof **module);
    (*module)->device = device;
    __sync_fetch_and_add(&loads, 1);
    return 0;
}

static int launch(int device, Function *function, const Config *config, void **params, void **extra, intptr_t end) {
    if (launch_status) return launch_status;
    if (function->device != device) return BAD_HANDLE;
    if (params || extra[0] != (void *)1 || extra[2] != (void *)2 || extra[4] != (void *)end) return INVALID_VALUE;
    last = (Launch){(uint64_t)config->stream, *(size_t *)extra[3], .shared = config->shared, .device = device};
    memcpy(last.grid, config->grid, sizeof last.grid);
    memcpy(last.block, config->block, sizeof last.block);
    memcpy(last.parameters, extra[1], last.size);
    strcpy(last.name, function->name);
    last.dependent = config->count == 1 && config->attributes->id == 6 && config->attributes->value.flag;
    __sync_fetch_and_add(&launches, 1);
    return 0;
}

int cuInit(unsigned flags) { return flags ? INVALID_VALUE : 0; }
int cuDriverGetVersion(int *version) { return *version = cuda_version, 0; }
int cuDeviceGet(int *device, int index) { return *device = index, index < DEVICES ? 0 : INVALID_DEVICE; }
int cuDevicePrimaryCtxRetain(intptr_t *context, int device) { return *context = device + 1, 0; }
int cuCtxGetCurrent(intptr_t *context) { return *context = contexts[depth], 0; }
int cuCtxPushCurrent_v2(intptr_t context) { return contexts[++depth] = context, 0; }
int cuCtxPopCurrent_v2(intptr_t *context) { return depth ? (*context = contexts[depth--], 0) : NO_CONTEXT; }
int cuGetErrorString(int status, const char **text) { return *text = "the fake driver says no", 0; }
int cuModuleLoadData(Function **module, const char *image) {
    return depth ? load(contexts[depth] - 1, module, image) : NO_CONTEXT;
}
int cuModuleGetFunction(Function **function, Function *module, const char *name) {
    return strncpy(module->name, name, sizeof module->name - 1), *function = module, function_status;
}
int cuModuleUnload(Function *module) { return free(module), unloads++, 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) {
    *value = attribute == 75 ? capability / 10 : attribute == 76 ? capability % 10 : shared_limit;
    return attribute == 75 || attribute == 76 || attribute == 97 ? 0 : INVALID_VALUE;
}
int cuFuncSetAttribute(Function *function, int attribute, int value) {
    if (attribute != 8 || value > shared_limit) return INVALID_VALUE;
    return function->dynamic_shared = value, 0;
}
int cuLaunchKernelEx(const Config *config, Function *function, void **params, void **extra) {
    if (config->shared > 48 * 1024 && config->shared > function->dynamic_shared) return INVALID_VALUE;
    return depth ? launch(contexts[depth] - 1, function, config, params, extra, 0) : NO_CONTEXT;
}

int hipDriverGetVersion(int *version) { return *version = hip_version, 0; }
int hipGetDevice(int *device) { return *device = hip_device, 0; }
int hipSetDevice(int device) { return device < DEVICES ? (hip_device = device, 0) : INVALID_DEVICE; }
const char *hipGetErrorString(int status) { return "the fake driver says no"; }
int hipDeviceGetAttribute(int *value, int attribute, int device) {
    return *value = shared_limit, attribute != 74 ? INVALID_VALUE : device < DEVICES ? 0 : INVALID_DEVICE;
}
int hipModuleLoadData(Function **module, const char *image) { return load(hip_device, module, image); }
int hipModuleUnload(Function *module) { return cuModuleUnload(module); }
int hipModuleGetFunction(Function **function, Function *module, const char *name) {
    return cuModuleGetFunction(function, module, name);
}
int hipModuleLaunchKernel(Function *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                          unsigned bz, unsigned shared, void *stream, void **params, void **extra) {
    return launch(hip_device, function, &(Config){{gx, gy, gz}, {bx, by, bz}, shared, stream}, params, extra, 3);
}
