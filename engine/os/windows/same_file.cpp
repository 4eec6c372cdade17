#include "engine/os/same_file.hpp"

#include <io.h>

#include "engine/os/windows/api.hpp"

namespace riposte::os {
namespace {

bool is_open_on(std::FILE* stream, HANDLE file) {
    HANDLE opened = raw(_get_osfhandle(_fileno(stream)));
    BY_HANDLE_FILE_INFORMATION first{};
    BY_HANDLE_FILE_INFORMATION second{};
    return GetFileType(opened) == FILE_TYPE_DISK && GetFileType(file) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(opened, &first) != 0 &&
           GetFileInformationByHandle(file, &second) != 0 &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

}  // namespace

bool is_same_file(std::FILE* first, std::FILE* second) {
    return is_open_on(first, raw(_get_osfhandle(_fileno(second))));
}

bool is_same_file(std::FILE* stream, const std::filesystem::path& path) {
    const Handle file =
        adopt(CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                          nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
    return file.is_open() && is_open_on(stream, raw(file));
}

}  // namespace riposte::os
