"""A link between a client and a server that can be slow, freeze, or lose the replies."""
import contextlib
import queue
import socket
import threading
import time


class Relay:
    def __init__(self, world, server, delay=0.0):
        self.listener, self.address = world.listener()
        self.server = server
        self.delay = delay
        self.sockets = []
        self.silenced = set()  # sockets whose bytes go nowhere
        world.cleanup.callback(self.close)
        self.spawn(self.accept)

    @staticmethod
    def spawn(function, *arguments):
        def quietly():
            with contextlib.suppress(OSError):
                function(*arguments)
        threading.Thread(target=quietly, daemon=True).start()

    def accept(self):
        while True:
            near = self.listener.accept()[0]
            far = socket.create_connection((self.server.host, self.server.port))
            self.sockets += [near, far]
            for source, target in (near, far), (far, near):
                in_flight = queue.Queue()
                self.spawn(self.read, source, in_flight)
                self.spawn(self.write, target, in_flight)

    def read(self, source, in_flight):
        data = True
        while data:
            data = source.recv(65536)
            if source not in self.silenced:
                in_flight.put((time.monotonic() + self.delay, data))

    @staticmethod
    def write(target, in_flight):
        while True:
            due, data = in_flight.get()
            time.sleep(max(0, due - time.monotonic()))
            if not data:
                return target.shutdown(socket.SHUT_WR)
            target.sendall(data)

    def freeze(self):
        """The open connections pass nothing more, and still look open. New ones work."""
        self.silenced.update(self.sockets)

    def lose_replies(self):
        self.silenced.update(self.sockets[1::2])

    def cut(self):
        for sock in list(self.sockets):
            with contextlib.suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        for sock in self.sockets:
            sock.close()
