#pragma once

#include "base/cancel.h"

class QLockFile;

namespace slipway {

/// The answer to one command on the console of an emulator on this computer.
Result<QString> askEmulatorConsole(int port, const QByteArray &command, const CancelToken &cancel);

/// A console port, and the adb port after it. No other Slipway takes it while this lives, since an
/// emulator needs a while to start listening.
struct EmulatorPort
{
    int number = 0;
    std::shared_ptr<QLockFile> lock;
};

/// A `wanted` of zero is the first one that is free.
Result<EmulatorPort> reserveEmulatorPort(int wanted);

} // namespace slipway
