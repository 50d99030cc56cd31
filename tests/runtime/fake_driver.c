/* The part of the CUDA driver API and of the HIP module API that the bindings use. It records what it is asked.

   Its contexts follow CUDA's documentation. Each thread has a stack of them. A module belongs to the context that
   loaded it, and a stream to the one that created it; streams 0, 1 and 2 are the current context's. A green context
   is its device's primary one with fewer resources, so it shares the modules, but has streams of its own. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICES = 2, INVALID_VALUE = 1, INVALID_DEVICE = 101, BAD_IMAGE = 200, NO_CONTEXT = 201, BAD_HANDLE = 400 };
enum { CONTEXTS = 16, LAST_DEFAULT_STREAM = 2, DESTROYED = 709 };

typedef struct { int device, id, modules; } Context; /* `modules` is the id of the context that owns them */
typedef struct { int device, owner, dynamic_shared; char name[64]; } Function;
typedef struct { unsigned id; char padding[4]; union { char bytes[64]; int flag; } value; } Attribute;
typedef struct { unsigned grid[3], block[3], shared; void *stream; Attribute *attributes; unsigned count; } Config;
typedef struct {
    uint64_t stream, size;
    unsigned grid[3], block[3], shared;
    int device, context, dependent; /* `context` is the id of the stream's */
    char name[64];
    unsigned char parameters[4096];
} Launch;

int capability = 80, cuda_version = 13000, shared_limit = 163 * 1024, load_status, function_status, launch_status;
int hip_version = 70000000, loads, unloads, launches;
int context_calls; /* those that ask for or change a context */
static Context contexts[CONTEXTS] = {{0, 1, 1}, {1, 2, 2}}; /* the primary ones first; a free place has id 0 */
static int last_id = DEVICES;
static __thread Launch last;
static __thread Context *stack[8];
static __thread int depth, hip_device;

Launch *last_launch(void) { return &last; }

Context *create_context(int device, int green) {
    Context *context = contexts;
    while (context->id) context++;
    ++last_id;
    return *context = (Context){device, last_id, green ? contexts[device].id : last_id}, context;
}

void destroy_context(Context *context) { context->id = 0; }

/* A created stream is the address of its context. Any other number is a stream of the primary context of the device
   in its last bit. */
static Context *context_of(void *stream) {
    if ((uintptr_t)stream <= LAST_DEFAULT_STREAM) return stack[depth];
    if ((uintptr_t)stream - (uintptr_t)contexts < sizeof contexts) return stream;
    return &contexts[(uintptr_t)stream % DEVICES];
}

static int fault_of(Context *context) { return !context ? NO_CONTEXT : context->id ? 0 : DESTROYED; }

static int load(Context *context, Function **module, const char *image) {
    if (load_status) return load_status;
    if (memcmp(image, "\177ELF", 4)) return BAD_IMAGE;
    *module = calloc(1, sizeof **module);
    **module = (Function){context->device, context->modules};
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
int cuDevicePrimaryCtxRetain(Context **context, int device) { return *context = &contexts[device], 0; }
int cuCtxGetCurrent(Context **context) { return context_calls++, *context = stack[depth], 0; }
int cuCtxPushCurrent_v2(Context *context) { return context_calls++, stack[++depth] = context, 0; }
int cuCtxPopCurrent_v2(Context **context) {
    return context_calls++, depth ? (*context = stack[depth--], 0) : NO_CONTEXT;
}
int cuCtxGetDevice(int *device) {
    return context_calls++, fault_of(stack[depth]) ?: (*device = stack[depth]->device, 0);
}
int cuCtxGetId(Context *context, uint64_t *id) {
    context = context ?: stack[depth];
    return context_calls++, fault_of(context) ?: (*id = context->id, 0);
}
int cuStreamGetCtx(void *stream, Context **context) { return context_calls++, fault_of(*context = context_of(stream)); }
int cuGetErrorString(int status, const char **text) { return *text = "the fake driver says no", 0; }
int cuModuleLoadData(Function **module, const char *image) {
    return fault_of(stack[depth]) ?: load(stack[depth], module, image);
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
    Context *current = stack[depth], *queue = context_of(config->stream);
    int status = fault_of(current) ?: fault_of(queue);
    if (status) return status;
    if (function->owner != current->modules || function->owner != queue->modules) return BAD_HANDLE;
    return launch(current->device, function, config, params, extra, 0) ?: (last.context = queue->id, 0);
}

int hipDriverGetVersion(int *version) { return *version = hip_version, 0; }
int hipGetDevice(int *device) { return *device = hip_device, 0; }
int hipSetDevice(int device) { return device < DEVICES ? (hip_device = device, 0) : INVALID_DEVICE; }
const char *hipGetErrorString(int status) { return "the fake driver says no"; }
int hipDeviceGetAttribute(int *value, int attribute, int device) {
    return *value = shared_limit, attribute != 74 ? INVALID_VALUE : device < DEVICES ? 0 : INVALID_DEVICE;
}
int hipModuleLoadData(Function **module, const char *image) { return load(&contexts[hip_device], module, image); }
int hipModuleUnload(Function *module) { return cuModuleUnload(module); }
int hipModuleGetFunction(Function **function, Function *module, const char *name) {
    return cuModuleGetFunction(function, module, name);
}
int hipModuleLaunchKernel(Function *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                          unsigned bz, unsigned shared, void *stream, void **params, void **extra) {
    return launch(hip_device, function, &(Config){{gx, gy, gz}, {bx, by, bz}, shared, stream}, params, extra, 3);
}
