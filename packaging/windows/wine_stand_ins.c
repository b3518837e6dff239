/* Two of Windows 10's libraries that wine 8 lacks, for packaging/try-windows alone. No installer holds this. */

#include <windows.h>

#include <ntsecapi.h>

#define EXPORT __declspec(dllexport)

/* bcryptprimitives.dll, which Rust's standard library calls. */
EXPORT BOOL WINAPI ProcessPrng(void *buffer, SIZE_T size) { return RtlGenRandom(buffer, size); }

/* icuuc.dll, which Qt asks only for encodings other than Unicode. This one has none. */
#define NOTHING(name) EXPORT void *name(void) { return NULL; }
NOTHING(UCNV_FROM_U_CALLBACK_SUBSTITUTE) NOTHING(UCNV_TO_U_CALLBACK_SUBSTITUTE)
NOTHING(ucnv_cbFromUWriteUChars) NOTHING(ucnv_cbToUWriteUChars) NOTHING(ucnv_close) NOTHING(ucnv_countAvailable)
NOTHING(ucnv_fromUCountPending) NOTHING(ucnv_fromUnicode) NOTHING(ucnv_getAvailableName)
NOTHING(ucnv_getFromUCallBack) NOTHING(ucnv_getMaxCharSize) NOTHING(ucnv_getName) NOTHING(ucnv_getStandardName)
NOTHING(ucnv_getToUCallBack) NOTHING(ucnv_open) NOTHING(ucnv_reset) NOTHING(ucnv_setFromUCallBack)
NOTHING(ucnv_setToUCallBack) NOTHING(ucnv_toUCountPending) NOTHING(ucnv_toUnicode)
